import { chromium as playwright } from "playwright-core";
import { chromium } from "../setup.mjs";

export const launchChromium = () =>
  playwright.launch({ executablePath: chromium(), args: ["--disable-gpu", "--disable-quic"] });
