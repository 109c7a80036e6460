/** A place on the board. `x` grows to the right and `y` downwards. */
export interface Position {
  x: number;
  y: number;
}

/** Positions run from 0 to these, both included. */
export const BOARD = Object.freeze({ width: 1920, height: 1080 });

/** The nearest place that is on the board. */
export function onBoard({ x, y }: Position): Position {
  return { x: Math.min(Math.max(x, 0), BOARD.width), y: Math.min(Math.max(y, 0), BOARD.height) };
}
