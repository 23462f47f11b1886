import { html, nothing } from "lit";
import type { Side } from "../../engine/index.ts";
import { token } from "../../kit/pictures.ts";
import { button, type Choice, segments, select, toggle } from "../../kit/widgets.ts";
import { clockName, sideName } from "../../kit/words.ts";
import { MATCH_MODES, TOP_LEVEL } from "../../play/setup.ts";
import { isKonane, reshape, type Shape, shapeOf, sidesOf } from "../../play/variant.ts";
import type { Host } from "../host.ts";

const CLOCKS = ["off", "5s", "10s", "30s", "60s", "1+0", "3+2", "5+3", "10+5", "15+10"];
const LONGEST_SIDE = 20;

function numbers(low: number, high: number, step = 1): Choice<number>[] {
  const values = Array.from({ length: (high - low) / step + 1 }, (_, i) => low + i * step);
  return values.map((value) => ({ value, label: String(value) }));
}

/** The choices before a game, and Start. */
export function setupPanel(host: Host) {
  if (!host.shows("setup")) return nothing;
  const { t, table } = host;
  const { mode } = table.setup;
  const modes = MATCH_MODES.map((value) => ({ value, label: t(`mode.${value}`) }));
  return html`<div class="stack" part="setup">
    ${button(t("start"), () => host.newGame(), { icon: "play", look: "primary start" })}
    ${segments(t("mode"), modes, mode, (mode) => table.choose({ mode }))}
    ${mode === "two-players" ? nothing : levels(host)}
    ${sides(host)}
    <div class="row">${table.preset ? nothing : sizes(host)}</div>
    ${table.preset ? nothing : option(host)}
    ${timer(host)}
  </div>`;
}

function levels({ t, table }: Host) {
  const { level } = table.setup;
  const choices = numbers(1, TOP_LEVEL).map(({ value }) => ({
    value,
    label: t("level.named", { level: value, name: t(`level.${value}`) }),
    face: value,
  }));
  return segments(
    t("level"),
    choices,
    level,
    (level) => table.choose({ level }),
    t(`level.${level}`),
  );
}

function sides({ t, table }: Host) {
  const { variant, mode, side, first } = table.setup;
  const konane = isKonane(variant);
  const choices: Choice<Side | null>[] = sidesOf(variant).map((value) => {
    const label = sideName(t, variant, value);
    return { value, label, face: html`${token(variant, value, 22)}${konane ? label : nothing}` };
  });
  if (konane) choices.unshift({ value: null, label: t("side.hands") });
  const pick = (label: string) => segments(label, choices, side, (side) => table.choose({ side }));
  const turnIsSettled = konane || table.preset;
  if (mode !== "play") return turnIsSettled ? nothing : pick(t("first"));
  if (turnIsSettled) return pick(t("side"));
  const starters = [
    { value: "human", label: t("you") },
    { value: "computer", label: t("computer") },
  ] as const;
  return html`<div class="row pair">
    ${pick(t("side"))} ${segments(t("first"), starters, first, (first) => table.choose({ first }))}
  </div>`;
}

function sizes({ t, table }: Host) {
  const { variant } = table.setup;
  const shape = shapeOf(variant);
  const konane = isKonane(variant);
  const lengths = konane ? numbers(4, LONGEST_SIDE, 2) : numbers(2, LONGEST_SIDE);
  const field = (name: Exclude<keyof Shape, "option">, choices: Choice<number>[]) =>
    select(t(name), choices, shape[name], (value) =>
      table.choose({ variant: reshape(variant, { [name]: value }) }),
    );
  return html`${field("width", lengths)} ${field("height", lengths)}
  ${konane ? nothing : field("k", numbers(3, Math.max(shape.width, shape.height)))}`;
}

function option({ t, table }: Host) {
  const { variant } = table.setup;
  const { width, height, k, option } = shapeOf(variant);
  if (k === Math.max(width, height)) return nothing;
  return toggle(t(isKonane(variant) ? "traditional" : "exact"), option, (option) =>
    table.choose({ variant: reshape(variant, { option }) }),
  );
}

function timer({ t, table }: Host) {
  const { clock } = table.setup;
  const choices = [...new Set([...CLOCKS, clock])].map((value) => ({
    value,
    label: clockName(t, value),
  }));
  return select(t("clock"), choices, clock, (clock) => table.choose({ clock }));
}
