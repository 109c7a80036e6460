// On an upright screen the board is drawn with rows and columns swapped, which makes its tiles a
// fifth larger. The game is the same one; only what the player sees and reads is turned.
import { signal } from '@preact/signals';
import type { Cell, Shift } from '@x/link-path';

const portrait = matchMedia('(orientation: portrait)');
const upright = signal(portrait.matches);
portrait.addEventListener('change', () => (upright.value = portrait.matches));

/** A cell of the game as a cell on screen, or the other way round. */
export const turned = ({ row, col }: Cell): Cell =>
  upright.value ? { row: col, col: row } : { row, col };

export function turnedSize({ rows, cols }: { rows: number; cols: number }) {
  return upright.value ? { rows: cols, cols: rows } : { rows, cols };
}

const SWAPPED: Record<Shift, Shift> = {
  none: 'none',
  down: 'right',
  right: 'down',
  up: 'left',
  left: 'up',
  'split-vertical': 'split-horizontal',
  'split-horizontal': 'split-vertical',
  'gather-vertical': 'gather-horizontal',
  'gather-horizontal': 'gather-vertical',
  'shear-vertical': 'shear-horizontal',
  'shear-horizontal': 'shear-vertical',
};

/** A shift mode of the game as it looks on screen, or the other way round. */
export const turnedShift = (shift: Shift): Shift => (upright.value ? SWAPPED[shift] : shift);

export const sameCell = (a: Cell | null | undefined, b: Cell): boolean =>
  a?.row === b.row && a.col === b.col;
