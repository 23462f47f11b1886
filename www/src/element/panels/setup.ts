import { html, nothing } from "lit";
import { openingOf } from "../../engine/game.ts";
import type { Side } from "../../engine/index.ts";
import { describeVariant, type Parameter, withParameter } from "../../engine/variant.ts";
import { familyOf } from "../../families/index.ts";
import { token } from "../../kit/pictures.ts";
import { button, type Option, segments, select, toggle } from "../../kit/widgets.ts";
import { clockName, sideName } from "../../kit/words.ts";
import { otherSeat, seatWith, startingSides } from "../../play/seats.ts";
import { LEVELS, MATCH_MODES, TOP_LEVEL } from "../../play/setup.ts";
import type { App } from "../app.ts";

type Needs = Pick<App, "t" | "flow">;

const CLOCKS = ["off", "5s", "10s", "30s", "60s", "1+0", "3+2", "5+3", "10+5", "15+10"];
const THINK_SECONDS = [1, 3, 10, 30, 60];
/** Up to this many cells, the engine needs no more than its second. */
const SOLVED_AT_ONCE = 25;

/** The choices before a game, and Start. */
export function setupPanel(app: Needs & Pick<App, "start">, underStart: unknown) {
  const { t, flow } = app;
  const { setup, givenGame } = flow.form;
  const modes = MATCH_MODES.map((value) => ({ value, label: t(`mode.${value}`) }));
  const enginePlays = setup.mode !== "two-players" && !flow.hasOpponent;
  return html`<div class="stack" part="setup">
    ${button(t("start"), () => app.start(), { icon: "play", look: "primary start" })}
    ${underStart}
    ${segments(t("mode"), modes, setup.mode, (mode) => flow.choose({ mode }))}
    ${enginePlays ? levels(app) : nothing}
    ${sides(app)}
    ${givenGame ? nothing : parameters(app)}
    <div class="row">${timer(app)} ${enginePlays ? thinkingTime(app) : nothing}</div>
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
  const turnIsSettled = !info.eitherStarts || flow.form.givenGame;
  const starting = startingSides(flow.game);
  const choices: Option<Side | null>[] = info.sides.map((colour) => {
    const label = sideName(t, variant, colour);
    const face = html`${token(variant, colour, 22)}${info.eitherStarts ? nothing : label}`;
    // The given moves may have swapped the colours.
    return { value: starting[seatWith(flow.game, colour)], label, face };
  });
  if (familyOf(variant).choosesByHand) choices.unshift({ value: null, label: t("side.hands") });
  const pick = (label: string) => segments(label, choices, side, (side) => flow.choose({ side }));
  if (mode !== "play") return turnIsSettled ? nothing : pick(t("first"));
  if (openingOf(flow.game)) {
    const { seat } = flow.game;
    const actors = [
      { value: starting[seat], label: t("you") },
      { value: starting[otherSeat(seat)], label: t("computer") },
    ];
    const label = t(flow.form.givenGame ? "opening.next" : "first");
    return segments(label, actors, side, (side) => flow.choose({ side }));
  }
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
  const info = describeVariant(variant);
  const { parameters: all, presets } = info;
  const { choiceName, withUsualRule, setupNotes } = familyOf(variant);
  const isSize = ({ value }: Parameter) => Number.isInteger(Number(value));
  const set = ({ name }: Parameter, value: string) => {
    const changed = withParameter(variant, name, value);
    if (name === "rule") flow.chooseRule(changed);
    else if (name === "opening" && withUsualRule)
      flow.choose({ variant: withUsualRule(describeVariant(changed)) });
    else flow.choose({ variant: changed });
  };
  const list = (parameter: Parameter) => {
    const choices = parameter.choices.map((value) => ({
      value,
      label: choiceName(t, value, "list"),
    }));
    return select(t(parameter.name), choices, parameter.value, (value) => set(parameter, value));
  };
  const flip = (parameter: Parameter) => {
    const [off = "", on = ""] = parameter.choices;
    const label = choiceName(t, on, "switch");
    return toggle(label, parameter.value === on, (isOn) => set(parameter, isOn ? on : off));
  };
  const boards = presets.map(({ name, variant }) => ({ value: variant, label: name }));
  if (!boards.some(({ value }) => value === variant)) {
    boards.unshift({ value: variant, label: t("preset.none") });
  }
  const options = all.filter((parameter) => !isSize(parameter) && parameter.choices.length > 1);
  const fitSwitches = options.every(({ choices }) => choices.length === 2);
  const notes = setupNotes?.(t, info).join(" ");
  // A size keeps its place even with one choice, so that the row stays still while it is changed.
  return html`<div class="row">
      ${all.filter(isSize).map(list)}
      ${presets.length > 0 ? select(t("preset"), boards, variant, (variant) => flow.choose({ variant })) : nothing}
    </div>
    ${fitSwitches ? options.map(flip) : html`<div class="row">${options.map(list)}</div>`}
    ${notes ? html`<p class="note">${notes}</p>` : nothing}`;
}

/** Only for those who have gone to the top level on a board where more time tells. */
function thinkingTime({ t, flow }: Needs) {
  const { level, think = 1, variant } = flow.form.setup;
  const { width, height } = describeVariant(variant);
  if (level < TOP_LEVEL || (width * height <= SOLVED_AT_ONCE && think === 1)) return nothing;
  const choices = [...new Set([...THINK_SECONDS, think])].map((value) => ({
    value,
    label: t("clock.move", { seconds: value }),
  }));
  return select(t("think"), choices, think, (think) => flow.choose({ think }));
}

function timer({ t, flow }: Needs) {
  const { clock } = flow.form.setup;
  const choices = [...new Set([...CLOCKS, clock])].map((value) => ({
    value,
    label: clockName(t, value),
  }));
  return select(t("clock"), choices, clock, (clock) => flow.choose({ clock }));
}
