import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hint, removePair } from '@x/link-path';
import { createGame, formatGameCode } from '@x/link-path/game';
import { describe, expect, onTestFinished, test } from 'vitest';
import { hasPython } from '../../../scripts/tools.js';
import { BIN, scratchFolder } from './quartet.js';

// Node cannot open a pseudo-terminal by itself.
const IN_PTY = 'import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))';
const LEAVE_SCREEN = '\x1b[?25h\x1b[?1049l';

function startGame(...args) {
  const command = ['-c', IN_PTY, process.execPath, BIN, 'link', 'play', ...args];
  const child = spawn('python3', command, {
    env: { ...process.env, FORCE_COLOR: undefined, NO_COLOR: '1' },
  });
  onTestFinished(() => void child.kill());
  const exit = once(child, 'close');
  let output = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (output += text));
  const screen = () => output.split('\x1b[H').at(-1);
  return {
    screen,
    type: (keys) => child.stdin.write(keys),
    shows: (text) => expect.poll(screen, { timeout: 60_000 }).toContain(text),
    exitCode: async () => (await exit)[0],
  };
}

function keysToWin({ board }) {
  let keys = '';
  let at = { row: 0, col: 0 };
  for (let move; (move = hint(board).move); board = removePair(board, move)) {
    for (const cell of [move.from, move.to]) {
      // The cursor wraps round, so down and right reach every cell.
      keys += '\x1b[B'.repeat((cell.row - at.row + board.rows) % board.rows);
      keys += `${'\x1b[C'.repeat((cell.col - at.col + board.cols) % board.cols)} `;
      at = cell;
    }
  }
  return keys;
}

describe.skipIf(!hasPython())('link play', () => {
  test('a level from a file is won by keys, and gives its code', async () => {
    const level = { shape: 'xxxx\nx##x\nxxxx', kinds: 6, groups: ['🌸🌼'], hints: 7 };
    const file = join(scratchFolder(), 'level.json');
    writeFileSync(file, JSON.stringify(level));
    const options = { level, seed: 1, shift: 'down', clock: 'untimed' };
    const terminal = startGame(
      '--level',
      file,
      '--seed',
      '1',
      '--shift',
      'down',
      '--clock',
      'untimed',
    );
    await terminal.shows('Hints 7   Pairs 5');
    terminal.type(keysToWin(createGame(options)));
    await terminal.shows('You won');
    terminal.type('q');
    expect(await terminal.exitCode()).toBe(0);
    expect(terminal.screen().split(LEAVE_SCREEN)[1]).toMatch(
      new RegExp(`^You won, .* --code ${formatGameCode(options)}`),
    );
  });

  test('a hint shows without colour, a pause hides the tiles, and Ctrl-C restores the screen', async () => {
    const terminal = startGame('--code', 'l1-0000036m8');
    await terminal.shows('Pairs 60');
    terminal.type('hhh');
    await terminal.shows('Hints 2');
    expect(terminal.screen()).toMatch(/\?[A-J]\?/);
    expect(terminal.screen()).not.toMatch(/\[\d+m/);
    terminal.type('p');
    await terminal.shows('Paused');
    expect(terminal.screen()).not.toMatch(/ [A-J] /);
    terminal.type('\x03');
    expect(await terminal.exitCode()).toBe(130);
    expect(terminal.screen()).toContain(LEAVE_SCREEN);
  });
});
