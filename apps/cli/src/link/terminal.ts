import { emitKeypressEvents, type Key } from 'node:readline';
import { type Action, type Game, step } from '@x/link-path/game';
import { describe, drawGame, type View } from './picture.js';

const TICK_MS = 100;
const BEAM_MS = 400;

// The alternate screen, without a cursor or line wrapping, and back again.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[?7h\x1b[?25h\x1b[?1049l';
const [HOME, CLEAR_LINE, CLEAR_BELOW] = ['\x1b[H', '\x1b[K', '\x1b[J'];

const STEPS: Record<string, readonly [number, number] | undefined> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};

const ACTIONS: Record<string, ((view: View) => Action) | undefined> = {
  space: ({ cursor }) => ({ type: 'pick', cell: cursor }),
  return: ({ cursor }) => ({ type: 'pick', cell: cursor }),
  escape: () => ({ type: 'cancel' }),
  h: () => ({ type: 'hint' }),
  s: () => ({ type: 'shuffle' }),
  u: () => ({ type: 'undo' }),
  r: () => ({ type: 'restart' }),
  p: ({ game }) => ({ type: game.status === 'paused' ? 'resume' : 'pause' }),
};

/** Plays on the whole screen until the player quits, and leaves the terminal as it was. */
export async function playInTerminal(game: Game): Promise<{ game: Game; interrupted: boolean }> {
  const { onExit } = await import('signal-exit');
  const { stdin, stdout } = process;
  const view: View = { game, cursor: { row: 0, col: 0 }, beam: [], message: '' };
  let lastTick = performance.now();
  let lastMatch = 0;
  let shown = '';

  function apply(action: Action): void {
    const { state, events } = step(view.game, action);
    view.game = state;
    if (events.length > 0) view.message = events.map(describe).join(' ');
    for (const event of events) {
      if (event.type === 'hinted') view.cursor = event.move.from;
      if (event.type === 'matched') [view.beam, lastMatch] = [event.path, lastTick];
    }
  }

  function catchUp(): void {
    const now = performance.now();
    apply({ type: 'tick', seconds: (now - lastTick) / 1000 });
    lastTick = now;
    if (now - lastMatch > BEAM_MS) view.beam = [];
  }

  function draw(): void {
    const picture = drawGame(view).join(`${CLEAR_LINE}\r\n`);
    if (picture !== shown) stdout.write(HOME + picture + CLEAR_BELOW);
    shown = picture;
  }

  function press(name: string): void {
    catchUp();
    const { rows, cols } = view.game.board;
    const [down, right] = STEPS[name] ?? [0, 0];
    view.cursor = {
      row: (view.cursor.row + down + rows) % rows,
      col: (view.cursor.col + right + cols) % cols,
    };
    const action = ACTIONS[name]?.(view);
    if (action) apply(action);
    draw();
  }

  function restore(): void {
    stdin.setRawMode(false).pause();
    stdout.write(LEAVE);
  }

  const forgetExit = onExit(restore);
  emitKeypressEvents(stdin);
  stdin.setRawMode(true);
  stdout.write(ENTER);
  stdout.on('resize', () => (shown = ''));
  draw();
  const timer = setInterval(() => press(''), TICK_MS);
  const interrupted = await new Promise<boolean>((resolve) => {
    stdin.on('keypress', (_text: unknown, { name = '', ctrl }: Key) => {
      if (ctrl && (name === 'c' || name === 'd')) resolve(name === 'c');
      else if (name === 'q') resolve(false);
      else if (!ctrl) press(name);
    });
  });
  clearInterval(timer);
  stdin.removeAllListeners('keypress');
  forgetExit();
  restore();
  return { game: view.game, interrupted };
}
