// Where things are on the page. Controls are found by message key, so their wording is free.

import { button, until } from "../support/browser.mjs";

export const element = (page) => page.locator("ply-ground");

export const part = (page, name) => page.locator(`[part~="${name}"]`);

/** Waits until the part called `name` says `text`. */
export const says = (page, name, text) =>
  part(page, name).filter({ hasText: text }).first().waitFor();

/** The element's present text for `key`, filled in. */
export async function message(page, key, values = {}) {
  const text = await until(() => element(page).evaluate((it, key) => it.messages?.[key], key));
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** Waits until the status says the message called `key`. */
export const status = async (page, key, values) =>
  says(page, "status", await message(page, key, values));

/** The game on show, once there is one. */
export const game = (page) =>
  until(() =>
    element(page).evaluate(({ game }) => {
      if (!game) return null;
      const { variant, start, position, turn, history, future } = game;
      return { variant, start, position, turn, history, future };
    }),
  );

export const control = async (page, key) => button(page, await message(page, key));

export const press = async (page, key) => (await control(page, key)).click();

/** The labelled field, switch or radio button. */
export async function field(page, key, values) {
  const label = (await message(page, key, values)).replace(/[^\p{L}\d]/gu, "\\$&");
  const labelled = page.getByLabel(new RegExp(`^\\s*${label}\\s*$`));
  return labelled.and(page.locator("input, select, textarea"));
}

export const levelChoice = async (page, level) =>
  field(page, "level.named", { level, name: await message(page, `level.${level}`) });

/** Both clocks, the human's or else the first player's first. */
export async function clocks(page) {
  await page.getByRole("timer").first().waitFor();
  return page.getByRole("timer").allInnerTexts();
}

/** The rows of the open list of scores, after turning to that of `variant`. */
export async function scoreRows(page, variant) {
  const [family, width, height, k] = variant.split(/[:x]/);
  const label = await message(page, `variant.${family}`, { width, height, k });
  await (await field(page, "scores.board")).selectOption({ label });
  const rows = part(page, "dialog").locator("tbody tr");
  await rows.first().waitFor();
  return (await rows.allInnerTexts()).map((row) => row.replace(/\s+/g, " ").trim());
}

export const colourScheme = (page) =>
  part(page, "frame").evaluate((frame) => getComputedStyle(frame).colorScheme);
