import type { Side } from "../../engine/index.ts";
import type { Layout, Point, Size } from "../geometry.ts";

export type Context = CanvasRenderingContext2D;

/** The colours of marks, chosen to stand out on one ground. */
export interface Palette {
  /** Coordinates and keys. */
  readonly text: string;
  /** What the user can do: movable stones, landings, the crosshair. */
  readonly action: string;
  readonly hint: string;
  /** Captures and forks. */
  readonly danger: string;
}

/** How one kind of board looks. */
export interface Painter {
  readonly palette: Palette;
  /** Makes the texture that the ground needs, and keeps it. */
  readonly texture?: () => HTMLCanvasElement;
  /** The sides whose pieces fill the board from the start. */
  readonly sidesAtStart?: readonly Side[];
  /** The rim around the cells, in cells. */
  margin(size: Size): number;
  /** The empty board. */
  ground(context: Context, layout: Layout): void;
  /**
   * One piece, centred on the origin, in a space where a cell is 1 wide. Pieces of the same
   * `variety` look the same.
   */
  piece(context: Context, side: Side, variety: number): void;
  /** A piece that is partly made, if pieces are made in place rather than put down. */
  partPiece?(context: Context, side: Side, variety: number, progress: number): void;
  /** The mark of a last move that went from `from` to the origin: below the pieces, then above. */
  lastBelow?(context: Context, from: Point): void;
  lastAbove?(context: Context, side: Side | null): void;
  /** The stroke through a winning line. It goes under ink, and over stones. */
  strike?(context: Context, ends: [Point, Point], unit: number, progress: number): void;
}

/** How many different pieces a side has. */
export const VARIETIES = 9;

export const isDark = (side: Side) => side === "x" || side === "b";
