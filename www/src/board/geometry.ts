export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where the cells lie on a canvas. Lengths are in the canvas's own pixels. */
export interface Layout {
  readonly size: Size;
  readonly canvas: Size;
  /** The side of one cell. */
  readonly unit: number;
  /** The band around the cells. */
  readonly margin: number;
  /** Canvas pixels to a CSS pixel. */
  readonly ratio: number;
}

export const TAU = Math.PI * 2;

/** Fits a board of `size` cells, with `margin` cells of rim, to a canvas `width` pixels wide. */
export function layOut(size: Size, margin: number, width: number, ratio: number): Layout {
  const unit = width / (size.width + 2 * margin);
  const height = Math.max(1, Math.round(unit * (size.height + 2 * margin)));
  return {
    size: { width: size.width, height: size.height },
    canvas: { width, height },
    unit,
    margin: margin * unit,
    ratio,
  };
}

export const columnOf = (size: Size, cell: number) => cell % size.width;
export const rowOf = (size: Size, cell: number) => Math.floor(cell / size.width);

export function centre({ size, unit, margin }: Layout, cell: number): Point {
  return {
    x: margin + (columnOf(size, cell) + 0.5) * unit,
    y: margin + (rowOf(size, cell) + 0.5) * unit,
  };
}

export const fileName = (column: number) => String.fromCharCode(97 + column);

export function squareName(size: Size, cell: number): string {
  return fileName(columnOf(size, cell)) + (size.height - rowOf(size, cell));
}

/** The cell of a square such as "b2", or null when it is not on the board. */
export function cellNamed(size: Size, square: string): number | null {
  const column = square.charCodeAt(0) - 97;
  const row = size.height - Number(square.slice(1));
  return cellAt(size, column, row);
}

export function cellAt(size: Size, column: number, row: number): number | null {
  const inside = column >= 0 && column < size.width && row >= 0 && row < size.height;
  return inside ? row * size.width + column : null;
}

export const hasDigitKeys = (size: Size) => size.width === 3 && size.height === 3;

/** What to type to play on a cell: 1 to 9 in reading order on 3×3, its square elsewhere. */
export function shortcutOf(size: Size, cell: number): string {
  return hasDigitKeys(size) ? String(cell + 1) : squareName(size, cell);
}

export const clamp = (value: number, low = 0, high = 1) => Math.min(high, Math.max(low, value));

export function between(from: Point, to: Point, part: number): Point {
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

/** The point `distance` away from `from`, in the direction of `to`. */
export function towards(from: Point, to: Point, distance: number): Point {
  return between(from, to, distance / Math.hypot(to.x - from.x, to.y - from.y));
}
