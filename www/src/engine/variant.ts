// What the families in Rust say of a variant, so that the page never has to read its name.

import { ask, askJson } from "./load.ts";
import type { RecordFormat, Side } from "./types.ts";

/** One part of a variant that a player can choose. With a single choice, there is nothing to ask. */
export interface Parameter {
  readonly name: "width" | "height" | "k" | "rule" | "opening";
  readonly value: string;
  readonly choices: readonly string[];
}

/** A whole variant that a player can pick at once. Its name is the same in every language. */
export interface Preset {
  readonly name: string;
  readonly variant: string;
}

/** See `Description` in src/traits/description.rs. */
export interface VariantInfo {
  /** In canonical form. */
  readonly variant: string;
  readonly family: string;
  readonly width: number;
  readonly height: number;
  readonly sides: readonly [dark: Side, light: Side];
  readonly eitherStarts: boolean;
  readonly draws: boolean;
  readonly movesStones: boolean;
  readonly formats: readonly RecordFormat[];
  /** What an evaluation can mix. Each is also among `evaluations`. */
  readonly features: readonly string[];
  readonly evaluations: readonly string[];
  readonly reviewNodes: number;
  readonly parameters: readonly Parameter[];
  readonly presets: readonly Preset[];
}

const known = new Map<string, VariantInfo>();

/** Takes any spelling. Throws a GameError if `variant` is none. */
export function describeVariant(variant: string): VariantInfo {
  const info =
    known.get(variant) ?? askJson<VariantInfo>((rules) => rules.describe_variant(variant));
  known.set(variant, info);
  return info;
}

export const parameterOf = (variant: string, name: Parameter["name"]): string | undefined =>
  describeVariant(variant).parameters.find((parameter) => parameter.name === name)?.value;

/** The nearest variant in which a parameter has `value`, one of its choices. */
export const withParameter = (variant: string, name: Parameter["name"], value: string): string =>
  ask((rules) => rules.with_parameter(variant, name, value));

/** The weight of each feature that `evaluation` mixes. Throws a GameError if it is none of this variant's. */
export function weightsOf(variant: string, evaluation: string): Record<string, number> {
  type Term = { name: string; weight: number };
  const terms = askJson<Term[]>((rules) => rules.weights(variant, evaluation));
  return Object.fromEntries(terms.map(({ name, weight }) => [name, weight]));
}
