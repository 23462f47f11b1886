/** Soft sounds, made of sine waves and filtered noise. Times are in seconds. */

import type { Move } from "../engine/index.ts";
import type { Look } from "../families/index.ts";
import { DROP_MS, HOP_MS, STROKE_MS } from "./animation.ts";

/** Notes in semitones above the A of 440 Hz. */
const TUNES = {
  win: [3, 7, 10, 15],
  lose: [-2, -5, -9],
  draw: [-2, -2],
  wrong: [-14, -15],
  tick: [12],
};

export type Sound = keyof typeof TUNES | "place";

let shared: AudioContext | undefined;

/** Null until the user has touched the page: sounds made earlier would all burst out then. */
function audio(): AudioContext | null {
  if (typeof AudioContext === "undefined" || navigator.userActivation?.hasBeenActive === false)
    return null;
  shared ??= new AudioContext();
  if (shared.state !== "running") shared.resume().catch(() => {});
  return shared;
}

export function playSound(sound: Sound): void {
  const context = audio();
  if (!context) return;
  if (sound === "place") knock(context, 0, 420);
  else chime(context, TUNES[sound], sound === "tick" ? 0.06 : 0.5);
}

function chime(context: AudioContext, notes: number[], length: number): void {
  for (const [index, note] of notes.entries()) {
    const pitch = 440 * 2 ** (note / 12);
    tone(context, index * 0.12, length, pitch, 0.1);
    tone(context, index * 0.12, length / 4, pitch * 4, 0.015);
  }
}

/** The sound of a move, in time with its animation. */
export function playMoveSound(look: Look, move: Move): void {
  const context = audio();
  if (!context) return;
  if (look === "pen") {
    const stroke = STROKE_MS / 2000;
    hiss(context, 0, stroke, 2600, 0.09, 0.04);
    hiss(context, stroke, stroke, 3300, 0.07, 0.04);
  } else if (move.from === null) {
    knock(context, DROP_MS / 1000, look === "wood" ? 330 : 620);
  } else {
    // Each capture of a chain rings a little higher.
    for (const hop of move.captures.keys())
      knock(context, ((hop + 1) * HOP_MS) / 1000, 560 * 1.12 ** hop);
  }
}

function knock(context: AudioContext, delay: number, pitch: number): void {
  const varied = pitch * (0.96 + Math.random() * 0.08);
  tone(context, delay, 0.08, varied, 0.16);
  hiss(context, delay, 0.04, varied * 5, 0.3, 0.002);
}

function tone(
  context: AudioContext,
  delay: number,
  length: number,
  frequency: number,
  volume: number,
) {
  const source = new OscillatorNode(context, { frequency });
  sound(source, source, delay, length, volume, 0.004);
}

function hiss(
  context: AudioContext,
  delay: number,
  length: number,
  frequency: number,
  volume: number,
  attack: number,
) {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: Math.ceil(length * sampleRate), sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const source = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 1.4 });
  sound(source, source.connect(filter), delay, length, volume, attack);
}

/** Plays `source` through `output`, swelling for `attack` and then dying away. */
function sound(
  source: AudioScheduledSourceNode,
  output: AudioNode,
  delay: number,
  length: number,
  volume: number,
  attack: number,
): void {
  const { context } = source;
  const start = context.currentTime + delay;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + attack)
    .exponentialRampToValueAtTime(0.001, start + length);
  output.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(start + length);
}
