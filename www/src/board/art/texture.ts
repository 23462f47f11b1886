/** Seeded noise, and the surfaces made from it. */

import { clamp } from "../geometry.ts";
import { blank } from "./brush.ts";
import type { Context } from "./painter.ts";

/** A fixed pseudo-random number from 0 to 1 for each pair of integers. */
export function hash(a: number, b: number): number {
  let bits = Math.imul(a + 0x632be5ab, 0x9e3779b1) ^ Math.imul(b + 0x7f4a7c15, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39);
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
}

/** A seeded source of numbers from -1 to 1. */
export function wobbles(seed: number): () => number {
  let count = 0;
  return () => hash(seed, count++) * 2 - 1;
}

/** Smooth noise from 0 to 1, which repeats after `period` in both directions. */
export function noise(x: number, y: number, period = 1 << 16): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const right = (left + 1) % period;
  const bottom = (top + 1) % period;
  const across = smooth(x - left);
  const above = mix(hash(left, top), hash(right, top), across);
  const below = mix(hash(left, bottom), hash(right, bottom), across);
  return mix(above, below, smooth(y - top));
}

const smooth = (t: number) => t * t * (3 - 2 * t);
const mix = (from: number, to: number, part: number) => from + (to - from) * part;

type Rgb = readonly [number, number, number];

/** A film of `light` where `shade` is above 0 and of `dark` where it is below; ±1 is opaque. */
function film(
  [width, height]: [number, number],
  [light, dark]: [Rgb, Rgb],
  shade: (x: number, y: number) => number,
): HTMLCanvasElement {
  const context = blank(width, height);
  const image = context.createImageData(width, height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const value = shade(pixel % width, Math.floor(pixel / width));
    const colour = value > 0 ? light : dark;
    image.data[pixel * 4] = colour[0];
    image.data[pixel * 4 + 1] = colour[1];
    image.data[pixel * 4 + 2] = colour[2];
    image.data[pixel * 4 + 3] = Math.abs(value) * 255;
  }
  context.putImageData(image, 0, 0);
  return context.canvas;
}

const TILE = 256;
const BUBBLES = 1500;

/** A tile of lava: a field of heights, pitted by gas bubbles and shaded by its slope to the light. */
function makeRock(): HTMLCanvasElement {
  const at = (x: number, y: number) => (y & (TILE - 1)) * TILE + (x & (TILE - 1));
  const pits = new Float32Array(TILE * TILE);
  for (let bubble = 0; bubble < BUBBLES; bubble++) {
    const [x, y] = [hash(bubble, 1) * TILE, hash(bubble, 2) * TILE];
    const radius = 0.7 + hash(bubble, 3) ** 7 * 3 * noise(x / 32, y / 32) + hash(bubble, 4) * 0.7;
    for (let row = Math.floor(y - radius); row <= y + radius; row++) {
      for (let column = Math.floor(x - radius); column <= x + radius; column++) {
        const depth = clamp((radius - Math.hypot(column - x, row - y)) * 0.6);
        if (depth > 0) pits[at(column, row)] = depth;
      }
    }
  }
  const heights = pits.map((pit, pixel) => {
    const [x, y] = [pixel % TILE, Math.floor(pixel / TILE)];
    return noise(x / 8, y / 8, TILE / 8) * 0.6 + hash(x, y) * 0.22 - pit * 0.7;
  });
  return film([TILE, TILE], [WHITE, BLACK], (x, y) => {
    const slope = (heights[at(x + 1, y + 1)] ?? 0) - (heights[at(x, y)] ?? 0);
    const stain = (noise(x / 32, y / 32, TILE / 32) - 0.5) * 0.14;
    const shade = slope + stain - (pits[at(x, y)] ?? 0) * 0.7;
    return shade > 0 ? shade * 0.55 : shade;
  });
}

/** Straight grain. It is stretched along its length, so a few rows are enough. */
function makeGrain(): HTMLCanvasElement {
  return film([900, 40], [SAPWOOD, HEARTWOOD], (x, y) => {
    const across = x + noise(x / 150, y / 16) * 15;
    const rings = noise(across / 2.2, y / 30) ** 3;
    return noise(across / 34, y / 50 + 9) * 0.36 - rings * 0.42 - 0.1;
  });
}

const WHITE: Rgb = [255, 250, 240];
const BLACK: Rgb = [12, 8, 6];
const SAPWOOD: Rgb = [255, 232, 178];
const HEARTWOOD: Rgb = [140, 80, 22];

let rock: HTMLCanvasElement | undefined;
let grain: HTMLCanvasElement | undefined;

/** Roughens the current path. One tile of the texture is `span` wide. */
export function roughen(context: Context, span: number, strength: number, shift = 0): void {
  rock ??= makeRock();
  const pattern = context.createPattern(rock, "repeat");
  if (!pattern) return;
  pattern.setTransform(new DOMMatrix().scale(span / TILE).translate(shift * 53, shift * 71));
  context.save();
  context.globalAlpha *= strength;
  context.fillStyle = pattern;
  context.fill();
  context.restore();
}

export function woodGrain(): HTMLCanvasElement {
  grain ??= makeGrain();
  return grain;
}

/** A lost graphics context wipes every canvas, these too. */
export function forgetTextures(): void {
  rock = grain = undefined;
}
