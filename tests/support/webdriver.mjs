// Firefox and WebKit through WebDriver, since Playwright drives only its own builds of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { serve } from "../../tools/support/server.mjs";
import { until } from "./browser.mjs";

async function freePort() {
  const { origin, close } = await serve(".");
  close();
  return new URL(origin).port;
}

/** Starts a driver and a session in it. Both end with the test `t`. */
async function session(t, driver, capabilities, env = process.env) {
  const port = await freePort();
  const child = spawn(driver, [`--port=${port}`], { env, stdio: "ignore" });
  let path = "";

  async function call(method, command, body) {
    const url = `http://127.0.0.1:${port}${path}${command}`;
    const headers = { "content-type": "application/json" };
    const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${command}: ${value.error}: ${value.message}`);
    return value;
  }

  t.after(async () => {
    if (path) await call("DELETE", "").catch(() => {});
    child.kill();
  });
  await until(() => call("GET", "/status").catch(() => false), `${driver} to start`);
  const { sessionId } = await call("POST", "/session", {
    capabilities: { alwaysMatch: capabilities },
  });
  path = `/session/${sessionId}`;

  const evaluate = (task, ...args) =>
    call("POST", "/execute/sync", { script: `return (${task})(...arguments)`, args });
  return {
    evaluate,
    goto: (url) => call("POST", "/url", { url }),
    /** Clicks with the mouse at a point of the viewport. */
    click({ x, y }) {
      const actions = [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return call("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
  };
}

export const firefoxSession = (t, { driver, binary }) =>
  session(t, driver, { "moz:firefoxOptions": { binary, args: ["-headless"] } });

/** WebKitGTK has no headless mode, so it gets a display of its own. */
export async function webkitSession(t, { driver, xvfb }) {
  const display = spawn(xvfb, ["-displayfd", "1", "-screen", "0", "1280x1024x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(display.stdout, "data");
  const env = { ...process.env, DISPLAY: `:${Number(number)}`, WAYLAND_DISPLAY: undefined };
  try {
    return await session(t, driver, {}, env);
  } finally {
    t.after(() => display.kill());
  }
}
