// What the player presses: a button for each cell. The buttons never move and show the game as it
// already is, so no animation can delay a pick or take one.
import type { Cell } from '@x/link-path';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { nameOf } from './kinds.js';
import { placeOf, sameCell, turned, turnedSize } from './orientation.js';
import { act, cursor, onGameEvent } from './session.js';
import { isHinted, type Position } from './sprites.js';
import { t } from './texts.js';

const STEPS: Record<string, readonly [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

const clamp = (index: number, count: number) => Math.max(0, Math.min(count - 1, index));
const range = (count: number) => Array.from({ length: count }, (_, index) => index);

export function Cells(position: Position) {
  const { board, selected } = position;
  const { rows, cols } = turnedSize(board);
  const grid = useRef<HTMLDivElement>(null);

  function focus({ row, col }: Cell) {
    grid.current?.querySelectorAll('button')[row * cols + col]?.focus({ preventScroll: true });
  }
  useLayoutEffect(() => focus(turned(cursor.peek())), []);
  useLayoutEffect(() =>
    onGameEvent((event) => event.type === 'hinted' && focus(turned(event.move.from))),
  );

  // On the window, so that the arrows also lead back to the board from a button such as Shuffle.
  useLayoutEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    const { row, col } = turned(cursor.peek());
    focus({ row: clamp(row + step[0], rows), col: clamp(col + step[1], cols) });
  }

  function cellButton(cell: Cell) {
    const kind = board.cells[cell.row]![cell.col]!;
    const isEmpty = kind === '.' || kind === '#';
    const name = `${nameOf(kind)}, ${placeOf(cell)}`;
    return (
      <button
        data-cell={`${cell.row},${cell.col}`}
        data-kind={kind}
        data-instant
        tabIndex={sameCell(cursor.value, cell) ? 0 : -1}
        aria-label={isHinted(position, cell) ? `${name}, ${t('hinted')}` : name}
        aria-pressed={isEmpty ? undefined : sameCell(selected, cell)}
        aria-disabled={isEmpty || undefined}
        onFocus={() => (cursor.value = cell)}
        onClick={() => {
          focus(turned(cell));
          act({ type: 'pick', cell });
        }}
      />
    );
  }

  return (
    <div
      ref={grid}
      class="link-layer link-cells"
      role="grid"
      aria-label={t('board')}
      aria-describedby="link-keys"
    >
      {range(rows).map((row) => (
        <div key={row} role="row">
          {range(cols).map((col) => (
            <div key={col} role="gridcell">
              {cellButton(turned({ row, col }))}
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}
