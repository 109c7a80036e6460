// The tiles as they are seen. Each keeps its element as it moves, so CSS can glide it to its cell.
import type { Board, Cell, Slide } from '@x/link-path';
import type { Game } from '@x/link-path/game';
import { Face } from './kinds.js';
import { sameCell, turned } from './orientation.js';
import { onGameEvent } from './session.js';

interface Sprite {
  id: number;
  kind: string;
  cell: Cell;
}

// By board, so that an undo, which returns to an earlier board, finds each tile where it was.
const spritesByBoard = new WeakMap<Board, Sprite[]>();
let lastId = 0;

function spritesOf(board: Board): Sprite[] {
  const sprites =
    spritesByBoard.get(board) ??
    board.cells
      .flatMap((line, row) => line.map((kind, col) => ({ id: ++lastId, kind, cell: { row, col } })))
      .filter(({ kind }) => kind !== '.');
  spritesByBoard.set(board, sprites);
  return sprites;
}

function slid(sprite: Sprite, slides: readonly Slide[]): Sprite {
  const slide = slides.find(({ from }) => sameCell(from, sprite.cell));
  return slide ? { ...sprite, cell: slide.to } : sprite;
}

onGameEvent((event, after, before) => {
  if (event.type !== 'matched' && event.type !== 'shuffled') return;
  const gone = event.type === 'matched' ? [event.move.from, event.move.to] : [];
  // A match that leaves no move is followed by a shuffle in the same step.
  const moved = (spritesByBoard.get(after.board) ?? spritesOf(before.board))
    .filter(({ cell }) => !gone.some((end) => sameCell(end, cell)))
    .map((sprite) => slid(sprite, event.slides));
  spritesByBoard.set(after.board, moved);
});

/** The style that puts a `.link-sprite` on a cell of the game. */
export function placeAt(cell: Cell) {
  const { row, col } = turned(cell);
  return { translate: `${col * 100}% ${row * 100}%` };
}

export type Position = Pick<Game, 'board' | 'selected' | 'hinted'>;

export const isHinted = ({ hinted }: Position, cell: Cell): boolean =>
  sameCell(hinted?.from, cell) || sameCell(hinted?.to, cell);

export function Sprites(position: Position) {
  return (
    <div class="link-layer" aria-hidden="true">
      {spritesOf(position.board).map(({ id, kind, cell }) => (
        <div
          key={id}
          class="link-sprite"
          style={placeAt(cell)}
          data-selected={sameCell(position.selected, cell) || undefined}
          data-hinted={isHinted(position, cell) || undefined}
        >
          <Face kind={kind} />
        </div>
      ))}
    </div>
  );
}
