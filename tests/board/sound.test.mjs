import assert from "node:assert/strict";
import { test } from "node:test";
import { JUMPS, stage } from "./support.mjs";

/** Renders what `call` plays, and gives the loudest sample of each 20 ms. */
async function listen(t, call, ...args) {
  const page = await stage(t, JUMPS);
  await page.mouse.click(1, 1);
  return page.evaluate(
    async ([call, args]) => {
      const offline = new OfflineAudioContext(1, 48_000, 48_000);
      globalThis.AudioContext = new Proxy(AudioContext, { construct: () => offline });
      globalThis[call](...args);
      const samples = (await offline.startRendering()).getChannelData(0).map(Math.abs);
      return Array.from({ length: 50 }, (_, at) =>
        Math.max(...samples.subarray(at * 960, (at + 1) * 960)),
      );
    },
    [call, args],
  );
}

test("a double jump knocks once as each hop lands", async (t) => {
  const peaks = await listen(t, "playMoveSound", JUMPS.look, JUMPS.moves[1]);
  const onsets = [...peaks.keys()].filter((at) => peaks[at] > 0.05 && peaks[at - 1] < 0.05);
  assert.deepEqual(
    onsets.map((at) => at * 20),
    [240, 480],
  );
});

test("the winner's tune is soft, and dies away", async (t) => {
  const peaks = await listen(t, "playSound", "win");
  assert.ok(Math.max(...peaks) > 0.05 && Math.max(...peaks) < 0.3);
  assert.equal(peaks.at(-1), 0);
});
