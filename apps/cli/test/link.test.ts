import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deal, formatBoard, hint, parseBoard, rate, removePair } from '@x/link-path';
import { expect, test } from 'vitest';
import { quartet, scratchFolder } from './quartet.js';

const link = (args, options = {}) => quartet(['link', ...args.split(' ')], options);

function inFolder(files) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  return { cwd };
}

test('a deal feeds the solver, whose moves clear it', () => {
  const dealt = link('deal --level hard --shift down --seed 7');
  const { board } = deal({ rows: 10, cols: 12, kinds: 10, shift: 'down', seed: 7 });
  expect(dealt).toMatchObject({
    status: 0,
    stdout: `${formatBoard(board)}\n`,
    stderr: 'Dealt with --seed 7. Solve it with --shift down.\n',
  });
  const { status, solution } = JSON.parse(
    link('solve --shift down --json', { input: dealt.stdout }).stdout,
  );
  expect(status).toBe('solved');
  expect(hint(solution.reduce((now, move) => removePair(now, move), board)).status).toBe('cleared');
});

test('a shape is dealt as drawn, with no more kinds than pairs', () => {
  const json = JSON.parse(
    link('deal --shape s.txt --no-outside --seed 1 --json', inFolder({ 's.txt': 'xx#\n.xx' }))
      .stdout,
  );
  expect(json).toMatchObject({
    seed: 1,
    rows: 2,
    cols: 3,
    kinds: 2,
    shift: 'none',
    outside: false,
  });
  expect(parseBoard(json.board).cells.flat().join('')).toMatch(/^[AB]{2}#\.[AB]{2}$/);
  expect(json.solution).toHaveLength(2);
});

test.each([
  ['CSV with a BOM', Buffer.from('\uFEFFŻ;;Ż\r\n;#;\r\n')],
  ['Windows-1250', Buffer.from('\xAF.\xAF\r\n.#.\r\n', 'latin1')],
  ['UTF-16', Buffer.from('\uFEFFŻ.Ż\r\n.#.\r\n', 'utf16le')],
])('a board saved as %s is solved', (_name, bytes) => {
  const { status, stdout } = link('solve b.txt', inFolder({ 'b.txt': bytes }));
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Solved in 1 move .*\n.*\n +1 +Ż +1,1 +1,3\n$/);
});

test('a deal with a difficulty and groups is rated as the library rates it', () => {
  const dealt = link('deal --kinds 9 --groups xy,123 --difficulty 0,9 --seed 3');
  const options = { rows: 6, cols: 8, kinds: 9, groups: ['xy', '123'], difficulty: 0.9, seed: 3 };
  const { board } = deal(options);
  expect(dealt.stdout).toBe(`${formatBoard(board)}\n`);
  const rated = link('rate --groups xy,123 --games 50 --json', { input: dealt.stdout });
  expect(JSON.parse(rated.stdout)).toEqual({ ...rate(board, { games: 50 }), games: 50, seed: 1 });
});

test('a shape whose tiles hang in the air is pointed out', () => {
  const { stdout, stderr } = link('deal --shape - --shift down --kinds 1', { input: 'x,x\n,' });
  expect([stdout, stderr]).toEqual(['AA\n..\n', expect.stringContaining('--settle')]);
});

test.each([
  ['solve', 'A,B\r\nB,A\r\n', 'Impossible: no order of moves clears the board'],
  ['solve', 'AaBB', 'Impossible: there is an odd number of "A", "a".'],
  ['rate', 'AaBB', 'Impossible: there is an odd number of "A", "a".'],
  ['rate --json', 'AAB', '"B"'],
])('"%s" on %j is a negative answer', (command, input, answer) => {
  expect(link(`${command} -`, { input })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(answer),
  });
});

test.each([
  ['solve ragged.txt', 'ragged.txt, line 4: 3 cells, but the rows above have 4'],
  ['solve huge.txt', 'huge.txt: it is over 300 kB'],
  ['solve two.txt --budget 1', 'gave up after 1 position; try a larger --budget'],
  ['play --level level.json', 'level.json: unknown key "columns" in level. Did you mean "cols"?'],
  ['play --level twice.json', 'twice.json, line 2, column 2: "rows" is already given on line 1'],
  ['deal --shape two.txt', 'two.txt, line 1: "A" in cell 1; a shape has "x" for a tile'],
  ['play', '"link play" needs a terminal'],
  ['play --code L1-0000036M9', 'the game code is mistyped'],
])('"link %s" says why it cannot', (args, message) => {
  const files = {
    'ragged.txt': 'AABB\n\nAABB\nAAB',
    'huge.txt': 'A'.repeat(400_000),
    'level.json': '{ "rows": 2, "columns": 2 }',
    'twice.json': '{ "rows": 2,\n "rows": 4 }',
    'two.txt': 'AABB',
  };
  expect(link(args, inFolder(files))).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
