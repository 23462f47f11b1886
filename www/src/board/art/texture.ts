/** Seeded noise, and the surfaces made from it. */

import { TAU } from "../geometry.ts";
import type { Context } from "./painter.ts";
import { blank } from "./shapes.ts";

/** A fixed pseudo-random number from 0 to 1 for each pair of integers. */
export function hash(a: number, b: number): number {
  let bits = Math.imul(a + 0x632be5ab, 0x9e3779b1) ^ Math.imul(b + 0x7f4a7c15, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39);
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
}

/** A seeded source of numbers from -1 to 1. */
export function jitters(seed: number): () => number {
  let count = 0;
  return () => hash(seed, count++) * 2 - 1;
}

/** Smooth noise from 0 to 1. */
export function noise(x: number, y: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = smooth(x - left);
  const above = mix(hash(left, top), hash(left + 1, top), across);
  const below = mix(hash(left, top + 1), hash(left + 1, top + 1), across);
  return mix(above, below, smooth(y - top));
}

const smooth = (t: number) => t * t * (3 - 2 * t);
const mix = (from: number, to: number, part: number) => from + (to - from) * part;

type Rgb = readonly [number, number, number];

/** An overlay of `light` where `shade` is above 0 and of `dark` where it is below; ±1 is opaque. */
function shading(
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
const BUBBLES = 1100;

/** A tile of lava: blotches, grit, and the pits that gas bubbles left, whose far lips catch the light. */
function makeRock(): HTMLCanvasElement {
  const context = blank(TILE);
  const scatter = (size: number, strength: number) =>
    shading([size, size], [WHITE, BLACK], (x, y) => (hash(x + size, y) - hash(y, x)) * strength);
  context.drawImage(scatter(14, 0.05), 0, 0, TILE, TILE);
  context.drawImage(scatter(56, 0.08), 0, 0, TILE, TILE);
  context.fillStyle = context.createPattern(scatter(TILE / 2, 0.18), "repeat") ?? "";
  context.fillRect(0, 0, TILE, TILE);
  for (const [colour, lip] of [
    ["#fffaf040", 0.6],
    ["#0c0806a8", 0],
  ] as const) {
    context.fillStyle = colour;
    for (let bubble = 0; bubble < BUBBLES; bubble++) {
      const radius = 0.4 + hash(bubble, 3) ** 9 * 1.7 + hash(bubble, 4) * 0.5;
      const place = (axis: number) => radius + hash(bubble, axis) * (TILE - 2 * radius) + lip;
      context.beginPath();
      context.ellipse(place(1), place(2), radius, radius * 0.75, bubble, 0, TAU);
      context.fill();
    }
  }
  return context.canvas;
}

/** Straight grain. It is stretched along its length, so a few rows are enough. */
function makeGrain(): HTMLCanvasElement {
  return shading([900, 20], [SAPWOOD, HEARTWOOD], (x, y) => {
    const across = x + noise(x / 150, y / 8) * 15;
    const rings = noise(across / 2.2, y / 15) ** 3;
    return noise(across / 34, y / 25 + 9) * 0.36 - rings * 0.42 - 0.1;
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
  const pattern = context.createPattern(rockTile(), "repeat");
  if (!pattern) return;
  pattern.setTransform(new DOMMatrix().scale(span / TILE).translate(shift * 53, shift * 71));
  context.save();
  context.globalAlpha *= strength;
  context.fillStyle = pattern;
  context.fill();
  context.restore();
}

export function rockTile(): HTMLCanvasElement {
  rock ??= makeRock();
  return rock;
}

export function woodGrain(): HTMLCanvasElement {
  grain ??= makeGrain();
  return grain;
}

/** A lost graphics context wipes every canvas, these too. */
export function forgetTextures(): void {
  rock = grain = undefined;
}
