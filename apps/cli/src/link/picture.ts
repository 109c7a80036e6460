// The game as lines of text. Brackets carry every meaning, so colour is only an extra.
import type { Cell } from '@x/link-path';
import type { Game, GameEvent } from '@x/link-path/game';
import { colors } from '../output.js';

export interface View {
  game: Game;
  cursor: Cell;
  /** The path of the last match, while it is on show. */
  beam: readonly Cell[];
  message: string;
}

export const KEYS = [
  'arrows move   space picks   esc cancels   h hint',
  's shuffle   u undo   p pause   r restart   q quit',
];

const TINTS = [
  colors.red,
  colors.yellow,
  colors.magenta,
  colors.green,
  colors.cyan,
  colors.blue,
  colors.inverse,
  (text: string) => colors.inverse(colors.red(text)),
  (text: string) => colors.inverse(colors.green(text)),
  (text: string) => colors.inverse(colors.blue(text)),
];

const same = (a: Cell | null | undefined, b: Cell) => a?.row === b.row && a.col === b.col;
const within = (value: number, a: number, b: number) => (value - a) * (value - b) <= 0;

const isOnBeam = (beam: readonly Cell[], { row, col }: Cell) =>
  beam
    .slice(1)
    .some((end, i) => within(row, beam[i]!.row, end.row) && within(col, beam[i]!.col, end.col));

const isWide = (text: string) => /[\p{Emoji_Presentation}\p{sc=Han}]|\uFE0F/u.test(text);

function tinted(kind: string, { board }: Game): string {
  const family = board.groups?.find((group) => group.includes(kind)) ?? kind;
  const index = Math.abs(family.codePointAt(0)! - 'A'.charCodeAt(0));
  return colors.bold(TINTS[index % TINTS.length]!(kind));
}

function drawCell({ game, cursor, beam }: View, cell: Cell, hasWideTiles: boolean): string {
  const kind = game.board.cells[cell.row]?.[cell.col] ?? ' ';
  let face = kind === '.' ? colors.dim('·') : kind;
  if (!'.# '.includes(kind)) face = tinted(kind, game);
  else if (isOnBeam(beam, cell)) face = colors.yellow('*');
  if (hasWideTiles && !isWide(kind)) face += ' ';

  const isHinted = same(game.hinted?.from, cell) || same(game.hinted?.to, cell);
  let marks = isHinted ? '??' : '  ';
  if (same(cursor, cell)) marks = '[]';
  if (same(game.selected, cell)) marks = same(cursor, cell) ? '{}' : '()';
  return colors.bold(marks.charAt(0)) + face + colors.bold(marks.charAt(1));
}

export function summaryOf({ status, score, pairsLeft, secondsLeft }: Game): string {
  if (status === 'won') return `You won, with ${score} points!`;
  const left = `${score} points and ${pairsLeft} ${pairsLeft === 1 ? 'pair' : 'pairs'} left.`;
  return `${secondsLeft === 0 ? 'Time is up' : 'Stopped'}, with ${left}`;
}

export function describe(event: GameEvent): string {
  switch (event.type) {
    case 'matched':
      return `+${event.points}${event.combo > 1 ? `, ${event.combo} in a row` : ''}`;
    case 'mismatched':
      return event.reason === 'different' ? 'Those differ.' : 'No line joins those.';
    case 'hinted':
      return 'Hint: the tile under the cursor, and the one marked "?".';
    case 'shuffled':
      return event.reason === 'asked'
        ? 'Shuffled.'
        : 'That board was lost, so it was shuffled for free.';
    default:
      return '';
  }
}

/** The columns and rows of the picture: the board with its margin, and the lines around it. */
export const sizeOf = ({ board }: Game): [number, number] => [
  (board.cols + 2) * (isWide(String(board.cells)) ? 4 : 3),
  board.rows + 4 + KEYS.length,
];

export function drawGame(view: View): string[] {
  const { status, board, secondsLeft, secondsPlayed, score, hintsLeft, pairsLeft } = view.game;
  const seconds = Math.floor(secondsLeft ?? secondsPlayed);
  const hasWideTiles = isWide(String((view.game.history[0]?.board ?? board).cells));
  const withMargin = (count: number) => Array.from({ length: count + 2 }, (_, index) => index - 1);
  const rows = withMargin(board.rows).map((row) =>
    status === 'paused'
      ? ''
      : withMargin(board.cols)
          .map((col) => drawCell(view, { row, col }, hasWideTiles))
          .join(''),
  );
  const messages = { playing: view.message, paused: 'Paused. Press p to go on.' };
  const message =
    status === 'won' || status === 'lost'
      ? `${summaryOf(view.game)} Press r or q.`
      : messages[status];
  return [
    colors.bold(`Time ${seconds}   Score ${score}   Hints ${hintsLeft}   Pairs ${pairsLeft}`),
    ...rows,
    message,
    ...KEYS.map(colors.dim),
  ];
}
