// On an upright screen a wide board is drawn with rows and columns swapped, which makes its tiles
// a fifth larger. That would turn a shape on its side and "down" into "right", so those stay put.
import { computed, signal } from '@preact/signals';
import type { Cell } from '@x/link-path';
import { describeLevel } from '@x/link-path/game';
import { game } from './session.js';
import { t } from './texts.js';

const portrait = matchMedia('(orientation: portrait)');
const upright = signal(portrait.matches);
portrait.addEventListener('change', () => (upright.value = portrait.matches));

const isTurned = computed(() => {
  const { rows = 0, cols = 0 } = describeLevel(game.value?.level ?? 'easy');
  return upright.value && game.value?.shift === 'none' && cols > rows;
});

/** A cell of the game as a cell on screen, or the other way round. */
export const turned = ({ row, col }: Cell): Cell =>
  isTurned.value ? { row: col, col: row } : { row, col };

export function turnedSize({ rows, cols }: { rows: number; cols: number }) {
  return isTurned.value ? { rows: cols, cols: rows } : { rows, cols };
}

/** A cell of the game, by its row and column on screen. */
export function placeOf(cell: Cell): string {
  const { row, col } = turned(cell);
  return t('place', { row: row + 1, col: col + 1 });
}

export const sameCell = (a: Cell | null | undefined, b: Cell): boolean =>
  a?.row === b.row && a.col === b.col;
