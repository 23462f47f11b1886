/** The shapes, gradients and text that the painters share. */

import { type Point, TAU } from "../geometry.ts";
import type { Context } from "./painter.ts";

export function blank(width: number, height = width): Context {
  const canvas = document.createElement("canvas");
  canvas.width = width;
  canvas.height = height;
  return contextOf(canvas);
}

export function contextOf(canvas: HTMLCanvasElement): Context {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}

/** Runs `draw` with the origin at `at` and lengths multiplied by `scale`. */
export function around(context: Context, at: Point, scale: number, draw: () => void): void {
  context.save();
  context.translate(at.x, at.y);
  context.scale(scale, scale);
  draw();
  context.restore();
}

export function disc(context: Context, radius: number, fill: string | CanvasGradient): void {
  context.beginPath();
  context.arc(0, 0, radius, 0, TAU);
  context.fillStyle = fill;
  context.fill();
}

export function ring(context: Context, radius: number, width: number, colour: string): void {
  context.beginPath();
  context.arc(0, 0, radius, 0, TAU);
  context.lineWidth = width;
  context.strokeStyle = colour;
  context.stroke();
}

export function trace(context: Context, points: readonly Point[]): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
}

export function polyline(
  context: Context,
  points: readonly Point[],
  width: number,
  colour: string,
) {
  trace(context, points);
  context.lineWidth = width;
  context.lineCap = "round";
  context.lineJoin = "round";
  context.strokeStyle = colour;
  context.stroke();
}

/** A diagonal cross, whose arms end `reach` from both axes. */
export function cross(context: Context, reach: number, width: number, colour: string): void {
  for (const y of [reach, -reach]) {
    const ends = [-1, 1].map((sign) => ({ x: sign * reach, y: sign * y }));
    polyline(context, ends, width, colour);
  }
}

/** `steps + 1` points along a curve whose parameter runs from 0 to `end`. */
export function sample(curve: (t: number) => Point, steps: number, end = 1): Point[] {
  return Array.from({ length: steps + 1 }, (_, step) => curve((step / steps) * end));
}

/** Spreads colours evenly over a gradient. */
export function blend(gradient: CanvasGradient, ...colours: string[]): CanvasGradient {
  for (const [index, colour] of colours.entries()) {
    gradient.addColorStop(index / (colours.length - 1), colour);
  }
  return gradient;
}

/** The soft shadow of a stone, lit from the top left. */
export function shadow(context: Context, radius: number, darkness: number): void {
  around(context, { x: radius * 0.1, y: radius * 0.17 }, radius, () => {
    const fade = [1, 0.75, 0.25, 0].map((part) => `rgba(16,8,0,${part * darkness})`);
    disc(context, 1.2, blend(context.createRadialGradient(0, 0, 0.65, 0, 0, 1.2), ...fade));
  });
}

export function write(context: Context, text: string, at: Point, size: number, colour: string) {
  context.font = `600 ${size}px system-ui, sans-serif`;
  context.direction = "ltr";
  context.textAlign = "center";
  context.fillStyle = colour;
  // The "middle" baseline differs between browsers; digits are about 0.72 em tall in all.
  context.fillText(text, at.x, at.y + size * 0.36);
}
