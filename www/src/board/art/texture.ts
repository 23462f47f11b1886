/** Seeded noise, and the surfaces made from it. */

import { clamp } from "../geometry.ts";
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
  const { data } = image;
  for (let pixel = 0; pixel < width * height; pixel++) {
    const value = shade(pixel % width, Math.floor(pixel / width));
    if (value === 0) continue;
    const colour = value > 0 ? light : dark;
    data[pixel * 4] = colour[0];
    data[pixel * 4 + 1] = colour[1];
    data[pixel * 4 + 2] = colour[2];
    data[pixel * 4 + 3] = Math.abs(value) * 255;
  }
  context.putImageData(image, 0, 0);
  return context.canvas;
}

const TILE = 256;
const BUBBLES = 1100;

const scatter = (size: number, strength: number) =>
  shading([size, size], [WHITE, BLACK], (x, y) => (hash(x + size, y) - hash(y, x)) * strength);

/** A tile of lava: blotches, grit, and the pits that gas bubbles left, whose far lips catch the light. */
function makeRock(): HTMLCanvasElement {
  const context = blank(TILE);
  context.drawImage(scatter(14, 0.05), 0, 0, TILE, TILE);
  context.drawImage(scatter(56, 0.08), 0, 0, TILE, TILE);
  context.fillStyle = context.createPattern(scatter(TILE / 2, 0.18), "repeat") ?? "";
  context.fillRect(0, 0, TILE, TILE);
  context.drawImage(shading([TILE, TILE], [WHITE, BLACK], bubbles()), 0, 0);
  return context.canvas;
}

/** The shade of each pixel under the bubbles. A canvas takes many times as long over so many ellipses. */
function bubbles(): (x: number, y: number) => number {
  const shades = new Float32Array(TILE * TILE);
  for (const [shade, lip] of [
    [0.25, 0.6],
    [-0.66, 0],
  ] as const) {
    for (let bubble = 0; bubble < BUBBLES; bubble++) {
      const radius = 0.4 + hash(bubble, 3) ** 9 * 1.7 + hash(bubble, 4) * 0.5;
      const place = (axis: number) => radius + hash(bubble, axis) * (TILE - 2 * radius - 1) + lip;
      const middleX = place(1);
      const middleY = place(2);
      const cos = Math.cos(bubble);
      const sin = Math.sin(bubble);
      for (let y = Math.floor(middleY - radius); y < middleY + radius; y++) {
        for (let x = Math.floor(middleX - radius); x < middleX + radius; x++) {
          const along = (x + 0.5 - middleX) * cos + (y + 0.5 - middleY) * sin;
          const aside = ((y + 0.5 - middleY) * cos - (x + 0.5 - middleX) * sin) / 0.75;
          const cover = clamp(radius + 0.5 - Math.sqrt(along * along + aside * aside));
          shades[y * TILE + x] = mix(shades[y * TILE + x] ?? 0, shade, cover);
        }
      }
    }
  }
  return (x, y) => shades[y * TILE + x] ?? 0;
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

let grit: HTMLCanvasElement | undefined;
let rock: HTMLCanvasElement | undefined;
let grain: HTMLCanvasElement | undefined;

/** Roughens the current path. One tile of the texture is `span` wide. */
export function roughen(context: Context, span: number, strength: number, shift = 0): void {
  const tile = rockTile(span * context.getTransform().a);
  const pattern = context.createPattern(tile, "repeat");
  if (!pattern) return;
  pattern.setTransform(new DOMMatrix().scale(span / tile.width).translate(shift * 53, shift * 71));
  context.save();
  context.globalAlpha *= strength;
  context.fillStyle = pattern;
  context.fill();
  context.restore();
}

/** The rock for a tile that is drawn `pixels` wide. Where no bubble could be made out, it is grit. */
export function rockTile(pixels: number): HTMLCanvasElement {
  if (pixels < 96) {
    grit ??= scatter(64, 0.3);
    return grit;
  }
  rock ??= makeRock();
  return rock;
}

export function woodGrain(): HTMLCanvasElement {
  grain ??= makeGrain();
  return grain;
}

/** A lost graphics context wipes every canvas, these too. */
export function forgetTextures(): void {
  grit = rock = grain = undefined;
}
