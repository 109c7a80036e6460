// Plays a game again from its log. The rules read the clock only when the player acts, so one tick
// before each action stands for all the ticks since the last.
import { formatBoard } from '../board-text.js';
import type { Move } from '../board/board.js';
import { type Action, type Game, createGame, type LogEntry } from './state.js';
import { step } from './step.js';

/** Times are whole numbers of this, about a microsecond. A power of two adds up without rounding. */
const UNIT = 2 ** -20;
// Rounding may put an action on the other side of a rule's threshold, such as the end of a combo or
// a whole second of the bonus. Then a nearby time that gives the logged score is taken. If that
// action has no room to move, the whole game is tried a little earlier, and then a little later.
const OFFSETS = [0, -256, 256];
// More than the error that hours of small ticks add up to.
const DRIFT = 64;
const CLOCK_TOLERANCE = 0.001;

/** What a replay can hold: what the log does, and then how the game was left. */
export type Deed =
  | { readonly type: 'match' | 'select'; readonly move: Move }
  | { readonly type: 'hint' | 'shuffle' | 'undo' | 'pause' | 'end'; readonly move?: undefined };

/** A deed, and the units of time since the one before. */
export interface TimedDeed {
  readonly wait: number;
  readonly deed: Deed;
}

const PROOFS = {
  match: 'matched',
  select: 'selected',
  hint: 'hinted',
  shuffle: 'shuffled',
  undo: 'undone',
  pause: 'paused',
} as const;

export const waited = (game: Game, wait: number): Game =>
  step(game, { type: 'tick', seconds: wait * UNIT }).state;

/** The game after a deed, or nothing if the rules do not allow it. */
export function perform(game: Game, { type, move }: Deed): Game | undefined {
  if (type === 'end') return game;
  const before = type === 'match' ? step(game, { type: 'pick', cell: move.from }).state : game;
  const action: Action = move ? { type: 'pick', cell: move.to } : { type };
  const { state, events } = step(before, action);
  return events.some((event) => event.type === PROOFS[type]) ? state : undefined;
}

type Checkpoint = Deed & Pick<LogEntry, 'at' | 'score' | 'combo'>;

function ending({ selected, status, secondsPlayed: at, score, combo }: Game): Checkpoint[] {
  const deeds: Deed[] = [];
  if (selected) deeds.push({ type: 'select', move: { from: selected, to: selected } });
  if (status === 'paused') deeds.push({ type: 'pause' });
  deeds.push({ type: 'end' });
  return deeds.map((deed) => ({ ...deed, at, score, combo }));
}

function agree(a: Game, b: Game): boolean {
  const exact = ['status', 'hintsLeft', 'shuffles'] as const;
  const clocks = ['secondsLeft', 'secondsPlayed', 'comboSecondsLeft'] as const;
  const cellsOf = ({ hinted }: Game) => JSON.stringify(hinted);
  return (
    exact.every((key) => a[key] === b[key]) &&
    clocks.every((key) => Math.abs((a[key] ?? -1) - (b[key] ?? -1)) < CLOCK_TOLERANCE) &&
    formatBoard(a.board) === formatBoard(b.board) &&
    cellsOf(a) === cellsOf(b)
  );
}

interface Retraced {
  readonly deeds: TimedDeed[];
  readonly again: Game;
}

function retraceAt(offset: number, game: Game, checkpoints: Checkpoint[]): Retraced | undefined {
  const deeds: TimedDeed[] = [];
  let again = createGame(game);
  let now = 0;

  function reach(checkpoint: Checkpoint, wait: number): boolean {
    const next = Number.isSafeInteger(wait) && perform(waited(again, wait), checkpoint);
    if (!next || next.score !== checkpoint.score || next.combo !== checkpoint.combo) return false;
    if (checkpoint.type === 'end' && !agree(next, game)) return false;
    deeds.push({ wait, deed: checkpoint });
    again = next;
    now += wait;
    return true;
  }

  const reached = checkpoints.every((checkpoint, index) => {
    const due = Math.round(checkpoint.at / UNIT) - now;
    const gap = Math.round((checkpoint.at - (checkpoints[index - 1]?.at ?? 0)) / UNIT);
    const waits = [due + offset, gap, gap - 1, gap + 1, due + DRIFT, due - DRIFT];
    return waits.some((wait) => reach(checkpoint, Math.max(0, wait)));
  });
  return reached ? { deeds, again } : undefined;
}

/** The deeds that lead to a game, and the game that they give; or nothing if its log does not. */
export function retrace(game: Game): Retraced | undefined {
  if (!game.log) return undefined;
  const checkpoints = [...game.log, ...ending(game)];
  for (const offset of OFFSETS) {
    const retraced = retraceAt(offset, game, checkpoints);
    if (retraced) return retraced;
  }
  return undefined;
}
