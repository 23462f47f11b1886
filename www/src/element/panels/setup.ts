import { html, nothing } from "lit";
import type { Side } from "../../engine/index.ts";
import { describeVariant, type Parameter, withParameter } from "../../engine/variant.ts";
import { familyOf } from "../../families/index.ts";
import { token } from "../../kit/pictures.ts";
import { button, type Choice, segments, select, toggle } from "../../kit/widgets.ts";
import { clockName, sideName } from "../../kit/words.ts";
import { LEVELS, MATCH_MODES } from "../../play/setup.ts";
import type { App } from "../app.ts";

type Needs = Pick<App, "t" | "flow">;

const CLOCKS = ["off", "5s", "10s", "30s", "60s", "1+0", "3+2", "5+3", "10+5", "15+10"];

/** The choices before a game, and Start. */
export function setupPanel(app: Needs & Pick<App, "newGame">, underStart: unknown) {
  const { t, flow } = app;
  const { setup, preset } = flow.form;
  const modes = MATCH_MODES.map((value) => ({ value, label: t(`mode.${value}`) }));
  return html`<div class="stack" part="setup">
    ${button(t("start"), () => app.newGame(), { icon: "play", look: "primary start" })}
    ${underStart}
    ${segments(t("mode"), modes, setup.mode, (mode) => flow.choose({ mode }))}
    ${setup.mode === "two-players" ? nothing : levels(app)}
    ${sides(app)}
    ${preset ? nothing : parameters(app)}
    ${timer(app)}
  </div>`;
}

function levels({ t, flow }: Needs) {
  const { level } = flow.form.setup;
  const choices = LEVELS.map((value) => ({
    value,
    label: t("level.named", { level: value, name: t(`level.${value}`) }),
    face: value,
  }));
  const name = t(`level.${level}`);
  return segments(t("level"), choices, level, (level) => flow.choose({ level }), name);
}

function sides({ t, flow }: Needs) {
  const { variant, mode, side, first } = flow.form.setup;
  const info = describeVariant(variant);
  const turnIsSettled = !info.eitherStarts || flow.form.preset;
  const choices: Choice<Side | null>[] = info.sides.map((value) => {
    const label = sideName(t, variant, value);
    const face = html`${token(variant, value, 22)}${info.eitherStarts ? nothing : label}`;
    return { value, label, face };
  });
  if (familyOf(variant).choosesByHand) choices.unshift({ value: null, label: t("side.hands") });
  const pick = (label: string) => segments(label, choices, side, (side) => flow.choose({ side }));
  if (mode !== "play") return turnIsSettled ? nothing : pick(t("first"));
  if (turnIsSettled) return pick(t("side"));
  const starters = [
    { value: "human", label: t("you") },
    { value: "computer", label: t("computer") },
  ] as const;
  return html`<div class="row pair">
    ${pick(t("side"))} ${segments(t("first"), starters, first, (first) => flow.choose({ first }))}
  </div>`;
}

/** The variant's own parameters: its sizes in one row, then its rule and its opening. */
function parameters({ t, flow }: Needs) {
  const { variant } = flow.form.setup;
  const all = describeVariant(variant).parameters;
  const isSize = ({ value }: Parameter) => Number.isInteger(Number(value));
  const set = ({ name }: Parameter, value: string) =>
    flow.choose({ variant: withParameter(variant, name, value) });
  const labelOf = (choice: string) => familyOf(variant).choiceName(t, choice);
  const list = (parameter: Parameter) => {
    const choices = parameter.choices.map((value) => ({ value, label: labelOf(value) }));
    return select(t(parameter.name), choices, parameter.value, (value) => set(parameter, value));
  };
  const option = (parameter: Parameter) => {
    const [off, on, third] = parameter.choices;
    if (off === undefined || on === undefined) return nothing;
    if (third !== undefined) return list(parameter);
    return toggle(labelOf(on), parameter.value === on, (isOn) => set(parameter, isOn ? on : off));
  };
  // A size keeps its place even with one choice, so that the row stays still while it is changed.
  return html`<div class="row">${all.filter(isSize).map(list)}</div>
    ${all.filter((parameter) => !isSize(parameter)).map(option)}`;
}

function timer({ t, flow }: Needs) {
  const { clock } = flow.form.setup;
  const choices = [...new Set([...CLOCKS, clock])].map((value) => ({
    value,
    label: clockName(t, value),
  }));
  return select(t("clock"), choices, clock, (clock) => flow.choose({ clock }));
}
