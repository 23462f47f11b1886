import { replay } from "../engine/game.ts";
import { Game } from "../engine/index.ts";
import { describeVariant, weightsOf } from "../engine/variant.ts";
import { entryOf, FIRST_ENTRY } from "../families/index.ts";
import { BadAttribute, between, oneOf, refuse, toSwitch, words } from "./attribute-values.ts";
import { timeControl } from "./clock.ts";
import { themesOf } from "./puzzle-themes.ts";
import { type PuzzleTheme, THEMES, type Theme } from "./schema.ts";
import {
  ALGORITHMS,
  DEEPEST,
  ORDERS,
  SEARCH_ATTRIBUTES,
  type SearchSettings,
} from "./search-settings.ts";
import { otherSeat, type Seat, seatWith, startingSides } from "./seats.ts";
import {
  initialGame,
  type Level,
  MATCH_MODES,
  type Setup,
  TOP_LEVEL,
  usualSetup,
} from "./setup.ts";

/** The attributes that say which game is played. A change to one starts afresh. */
export const GAME_ATTRIBUTES = [
  "variant",
  "position",
  "moves",
  "at",
  "mode",
  "side",
  "first",
  "clock",
  "autostart",
  "tree",
  "puzzle",
] as const;

/** Stored choices and games belong to these attributes, in this order. */
const ORIGIN = [...GAME_ATTRIBUTES, "think", ...SEARCH_ATTRIBUTES, "level"] as const;

export const ATTRIBUTES = [...ORIGIN, "controls", "theme", "banter"] as const;

type Name = (typeof ATTRIBUTES)[number];
export type Attributes = Partial<Record<Name, string | number | boolean | null | undefined>>;

const USUAL_CONTROLS = [
  "setup",
  "players",
  "status",
  "actions",
  "chances",
  "moves",
  "learn",
  "help",
  "scores",
  "share",
  "settings",
] as const;
const CONTROLS = [...USUAL_CONTROLS, "games", "embed"] as const;
export type Control = (typeof CONTROLS)[number];

const STUDIES = ["analyse", "puzzle"] as const;

/** The attributes, checked. */
export interface Config {
  /** The text of each attribute that is set. */
  readonly given: Readonly<Partial<Record<Name, string>>>;
  /** The attributes that bear on the game as one string, to tell whether stored choices still apply. */
  readonly origin: string;
  /** The choices that attributes have made. */
  readonly setup: Partial<Setup>;
  /** The game to go on from, if `position` or `moves` gave one. */
  readonly givenGame: Game | null;
  /** The tree that holds that game, as a link carries it. */
  readonly tree: string | undefined;
  readonly study: (typeof STUDIES)[number] | null;
  readonly puzzle: PuzzleTheme | undefined;
  readonly search: SearchSettings;
  readonly autostart: boolean;
  readonly controls: ReadonlySet<Control>;
  readonly theme: Theme;
  readonly banter: boolean;
}

export { BadAttribute };

const toClock = (text: string) =>
  timeControl(text) === undefined
    ? refuse(text, "off, seconds a move such as 10s, or minutes and increment such as 3+2")
    : text;

const toControls = (text: string): readonly Control[] =>
  words(text)
    .map(oneOf(["all", "none", ...CONTROLS] as const))
    .flatMap((word) => (word === "all" ? CONTROLS : word === "none" ? [] : [word]));

type Reader = <T>(name: Name, parse: (text: string) => T) => T | undefined;

/** For these, being present with no value means something. */
const MAY_BE_EMPTY: readonly Name[] = ["autostart", "banter", "controls", "exercise"];

const readerOf =
  (attributes: Attributes): Reader =>
  (name, parse) => {
    const text = attributes[name]?.toString().trim().toLowerCase();
    if (text === undefined || (text === "" && !MAY_BE_EMPTY.includes(name))) return undefined;
    try {
      return parse(text);
    } catch (error) {
      throw new BadAttribute(name, error as Error);
    }
  };

/** Throws a BadAttribute for the first value that makes no sense. */
export function readAttributes(attributes: Attributes): Config {
  const read = readerOf(attributes);
  const controls = new Set(read("controls", toControls) ?? USUAL_CONTROLS);
  const { givenGame, ...players } = readGame(read);
  const variant = players.variant ?? FIRST_ENTRY.variant;
  const search = readSearch(attributes, variant);
  // Its letters keep their case.
  const tree = read("tree", () => String(attributes.tree).trim());
  const mode =
    read("mode", oneOf([...MATCH_MODES, ...STUDIES])) ?? ((search.search ?? tree) && "analyse");
  const choices = {
    ...players,
    mode: MATCH_MODES.find((known) => known === mode),
    level: read("level", between(1, TOP_LEVEL)) as Level | undefined,
    clock: read("clock", toClock),
    think: read("think", between(1, 600)),
  };
  const given = Object.fromEntries(ATTRIBUTES.map((name) => [name, read(name, String)]));
  return {
    given,
    origin: ORIGIN.flatMap((name) =>
      given[name] === undefined ? [] : `${name}=${given[name]}`,
    ).join("&"),
    setup: Object.fromEntries(Object.entries(choices).filter(([, value]) => value !== undefined)),
    givenGame,
    tree,
    study: STUDIES.find((known) => known === mode) ?? null,
    puzzle: readPuzzle(attributes, variant),
    search,
    // Without the set-up there is no Start button to wait for.
    autostart: read("autostart", toSwitch) || !controls.has("setup"),
    controls,
    theme: read("theme", oneOf(THEMES)) ?? "auto",
    banter: read("banter", toSwitch) ?? true,
  };
}

/** Throws a BadAttribute for the first value that makes no sense. */
export function readSearch(attributes: Attributes, variant: string): SearchSettings {
  const read = readerOf(attributes);
  return {
    search: read("search", oneOf(ALGORITHMS)),
    depth: read("depth", between(1, DEEPEST)),
    order: read("order", oneOf(ORDERS)),
    evaluation: read("evaluation", (text) => {
      weightsOf(variant, text);
      return text;
    }),
    step: read("step", between(1, 99_999)),
    exercise: read("exercise", toSwitch),
  };
}

/** Throws a BadAttribute unless `variant` has puzzles of that theme. */
export const readPuzzle = (attributes: Attributes, variant: string): PuzzleTheme | undefined =>
  readerOf(attributes)("puzzle", (text) => oneOf(themesOf(variant))(text));

/** The board, the moves made on it, and who plays which side. */
function readGame(read: Reader) {
  const named = read("variant", (text) => new Game(text).variant);
  const placed = read("position", (text) => new Game(text));
  const variant = placed?.variant ?? named ?? FIRST_ENTRY.variant;
  const { sides, eitherStarts } = describeVariant(variant);
  const chosen = read("side", oneOf(sides));
  const first = read("first", oneOf(["human", "computer"] as const));
  const usual = usualSetup(entryOf(variant));
  const both = chosen && first && { side: chosen, first };
  const start = placed ?? initialGame({ ...usual, variant, ...both });
  const played = read("moves", (text) => replay(start.position, words(text)));
  const givenGame =
    read("at", (text) => {
      const moves = played?.history ?? [];
      return played && replay(start.position, moves, between(0, moves.length)(text));
    }) ??
    played ??
    placed ??
    read("tree", () => start) ??
    null;

  const byColour = chosen && seatWith(givenGame ?? start, chosen);
  const byOrder = first && (first === "human" ? start.seat : otherSeat(start.seat));
  let seat: Seat | undefined = byColour;
  if (!eitherStarts) seat = byOrder ?? byColour ?? givenGame?.seat;
  else if (givenGame) seat = byColour ?? byOrder ?? givenGame.seat;
  const side = seat && startingSides(start)[seat];
  return { givenGame, variant: (named ?? givenGame) ? variant : undefined, side, first };
}
