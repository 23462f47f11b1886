import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { compress } from "lzma1";
import { inRoot } from "../../tools/support/shell.mjs";
import * as joint from "../../www/pkg/joint/packed.js";
import { fromBase64 } from "../../www/src/engine/base64.ts";
import { unlzma } from "../../www/src/engine/unlzma.ts";

const read = (name) => new Uint8Array(readFileSync(inRoot("www/pkg/engine", name)));
const assertSame = (actual, expected) => assert.equal(Buffer.compare(actual, expected), 0);

test("the packed wasm unpacks to the very bytes that were built", () => {
  assertSame(unlzma(read("packed.bin")), read("plyground_bg.wasm"));
});

test("the joint stream gives the rules without going on to the engine, and then the engine", () => {
  const packed = fromBase64(joint.packedWasm);
  assertSame(unlzma(packed, joint.offset), read("../rules/plyground_bg.wasm"));
  assertSame(unlzma(packed).subarray(joint.offset), read("plyground_bg.wasm"));
});

test("one byte, long runs and noise all come back", () => {
  let random = 1;
  const noise = (values) => () => {
    random = (random * 48271) % 2147483647;
    return random % values;
  };
  const inputs = [
    [7],
    ...[1, 2, 5, 256].map((values) => Array.from({ length: 9000 }, noise(values))),
  ];
  for (const input of inputs.map((bytes) => new Uint8Array(bytes))) {
    const packed = new Uint8Array(compress(input, 5));
    assertSame(unlzma(packed), input);
    assertSame(unlzma(packed, input.length >> 1), input.subarray(0, input.length >> 1));
  }
});
