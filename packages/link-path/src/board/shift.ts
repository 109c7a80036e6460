import { spotAt, STRIDE, WALL } from './grid.js';

/** The ways in which tiles slide after a removal. */
export const SHIFTS = Object.freeze([
  'none',
  'down',
  'up',
  'left',
  'right',
  'split-vertical',
  'gather-vertical',
  'split-horizontal',
  'gather-horizontal',
  'shear-vertical',
  'shear-horizontal',
] as const);

/** One of {@link SHIFTS}. */
export type Shift = (typeof SHIFTS)[number];

const UP = -STRIDE;
const DOWN = STRIDE;
const LEFT = -1;
const RIGHT = 1;

/** The step that a tile takes, by the halves of the board in which it lies. */
const PULLS: Record<Exclude<Shift, 'none'>, (top: boolean, left: boolean) => number> = {
  down: () => DOWN,
  up: () => UP,
  left: () => LEFT,
  right: () => RIGHT,
  'split-vertical': (top) => (top ? UP : DOWN),
  'gather-vertical': (top) => (top ? DOWN : UP),
  'split-horizontal': (_top, left) => (left ? LEFT : RIGHT),
  'gather-horizontal': (_top, left) => (left ? RIGHT : LEFT),
  'shear-vertical': (_top, left) => (left ? UP : DOWN),
  'shear-horizontal': (top) => (top ? LEFT : RIGHT),
};

/** Cuts a board into runs of cells with the same pull: a wall, an edge or the midline ends one. */
export function lanesOf(tiles: Int16Array, rows: number, cols: number, shift: Shift): number[][] {
  if (shift === 'none') return [];
  const pulls = new Map<number, number>();
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const spot = spotAt(row, col);
      if (tiles[spot] !== WALL) pulls.set(spot, PULLS[shift](row < rows / 2, col < cols / 2));
    }
  }
  const lanes = [];
  for (const [end, pull] of pulls) {
    if (pulls.get(end + pull) === pull) continue;
    const lane = [];
    for (let spot = end; pulls.get(spot) === pull; spot -= pull) lane.push(spot);
    lanes.push(lane);
  }
  return lanes;
}
