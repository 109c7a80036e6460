import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatBoard, LIMITS, LinkError, listMoves, parseBoard } from '../src/index.js';
import { anyBoard, failure, throughText } from './oracle.js';

test('a board is plain data, with the margin and no shift by default', () => {
  const cells = [
    ['A', '.', 'a'],
    ['#', '7', '7'],
  ];
  expect(parseBoard('A.a\n#77')).toEqual({ rows: 2, cols: 3, outside: true, shift: 'none', cells });
});

test('a board survives its text and JSON', () => {
  fc.assert(
    fc.property(anyBoard(1, 8), (board) => {
      expect(throughText(board)).toEqual(board);
      expect(listMoves(JSON.parse(JSON.stringify(board)))).toEqual(listMoves(board));
    }),
  );
});

test('a board cannot be changed in place, but a changed copy counts as it stands', () => {
  const board = parseBoard('AAB');
  expect(() => (board.cells[0][2] = 'A')).toThrow(TypeError);
  expect(() => (board.shift = 'up')).toThrow(TypeError);
  const copy = structuredClone(board);
  expect(listMoves(copy)).toHaveLength(1);
  copy.cells[0][2] = 'A';
  expect(listMoves(copy)).toHaveLength(3);
});

test.each([
  '\uFEFFAB.\r\n#BA\r\n',
  'AB.\r#BA',
  '\n\n  AB.\n\n  #BA \t\n \n',
  'A B .\n#  B A',
  'A\tB\t.\n#\tB\tA',
  'A\u00a0B\u00a0.\n# B A',
  'AB.\n #BA',
])('%j reads as the clean text does', (text) => {
  expect(formatBoard(parseBoard(text))).toBe('AB.\n#BA');
});

test.each([
  'A,B,.\n#,B,A',
  '\uFEFFA;B;\r\n#;B;A\r\n',
  'A\tB\t\n#\tB\tA\n\t\n',
  '"A","B",""\n"#","B","A"',
  'sep=;\nA; B; \n#; B; A',
  '"A", "B" , ""\n"#", "B" , "A"',
  'AB.\t\n#BA\t',
  'A B .\n# B A',
])('%j from a spreadsheet reads as the clean text does', (text) => {
  expect(formatBoard(parseBoard(text))).toBe('AB.\n#BA');
});

test('any board survives a spreadsheet, blank rows included', () => {
  fc.assert(
    fc.property(anyBoard(2, 5), fc.constantFrom(',', ';', '\t'), (board, separator) => {
      const text = board.cells.map((row) => row.join(separator).replaceAll('.', '')).join('\r\n');
      fc.pre(text.trim() !== '');
      expect(parseBoard(text, board)).toEqual(board);
    }),
  );
});

test('a comma parts cells, and is never a tile', () => {
  expect(formatBoard(parseBoard('A,B\nB,A'))).toBe('AB\nBA');
  for (const text of [',,\nAA', 'AA\nB;', 'A;,\n,;A']) {
    expect(failure(() => parseBoard(text))).toMatch(/invalid-board: line \d: "[,;]" is no tile/);
  }
  expect(failure(() => parseBoard('Level 1\nA,B\nB,A'))).toMatch(/line 1: .* not "Level 1"/);
  expect(failure(() => parseBoard('1,2\n10,1'))).toBe(
    'LinkError invalid-board: line 2: commas part the cells, so each must hold one character or none, not "10"',
  );
});

test('an emoji or an accented letter is one tile, however it is encoded', () => {
  const board = parseBoard('🍎❤️👩‍🌾🇵🇱ó\n🍎❤️👩‍🌾🇵🇱o\u0301');
  expect(board.cells).toEqual(Array(2).fill(['🍎', '❤️', '👩‍🌾', '🇵🇱', 'ó']));
  expect(throughText(board)).toEqual(board);
  expect(parseBoard('ó'.repeat(30)).cols).toBe(30);
});

const SPACE = 'write one character a cell, "." if empty';
const NO_TILE = 'cannot be a tile; is this plain UTF-8 text?';

test.each([
  ['', 'invalid-board: the board has no rows'],
  [' \n', 'invalid-board: the board has no rows'],
  ['\nAB\nAB\n\nABC', 'invalid-board: line 5: 3 cells, but the rows above have 2'],
  ['AB\nA', 'invalid-board: line 2: 1 cell, but the row above has 2'],
  ['AB\r\nAB\r\nA', 'invalid-board: line 3: 1 cell, but the rows above have 2'],
  ['A.A\nB B', `invalid-board: line 2: a space at character 2; ${SPACE}`],
  ['AA \n BB', `invalid-board: line 1: a space at character 3; ${SPACE}`],
  ['AA\nB\0', `invalid-board: line 2: U+0000 in cell 2 ${NO_TILE}`],
  ['\uFFFDA', `invalid-board: line 1: U+FFFD in cell 1 ${NO_TILE}`],
  ['A\u200b', `invalid-board: line 1: U+200B in cell 2 ${NO_TILE}`],
  ['\u0301A', `invalid-board: line 1: U+0301 in cell 1 ${NO_TILE}`],
  ['A'.repeat(31), 'limit-exceeded: line 1: a board has at most 30 cells in a row'],
  ['ó'.repeat(9000), 'limit-exceeded: line 1: a board has at most 30 cells in a row'],
  ['A\n'.repeat(31), 'limit-exceeded: line 31: a board has at most 30 rows'],
  [
    ' '.repeat(100_001),
    'limit-exceeded: the length of the board must be at most 100000, not 100001',
  ],
  [['AA'], 'invalid-argument: the board must be a string, not this object'],
])('a mistake is named: case %#', (text, message) => {
  expect(failure(() => parseBoard(text))).toBe(`LinkError ${message}`);
});

test('the longest text is read, and an error carries its line', () => {
  expect(parseBoard('AA'.padEnd(LIMITS.textLength)).cols).toBe(2);
  expect(() => parseBoard('AA\nA')).toThrow(LinkError);
  expect(() => parseBoard('AA\nA')).toThrow(expect.objectContaining({ line: 2 }));
});

test('wrong rules and wrong boards are refused', () => {
  const board = parseBoard('AA');
  const refusal = (change) => failure(() => formatBoard({ ...board, ...change }));
  expect(failure(() => parseBoard('AA', null))).toMatch('options must be an object, not null');
  expect(failure(() => listMoves('A'.repeat(99)))).toMatch(/board must be an object, not "A{40}"$/);
  expect(refusal({ shift: 'sideways' })).toMatch('shift must be one of none, down, up,');
  expect(refusal({ outside: 1 })).toMatch('outside must be one of true, false, not 1');
  expect(refusal({ rows: 0 })).toMatch(
    'invalid-argument: board.rows must be a whole number from 1',
  );
  expect(refusal({ rows: '31' })).toMatch('invalid-argument: board.rows');
  expect(refusal({ cols: 31 })).toMatch('limit-exceeded: board.cols must be at most 30, not 31');
  for (const cells of [
    undefined,
    [],
    [[7, 7]],
    [['', 'A']],
    [['A', 'A', 'A']],
    [
      ['A', 'A'],
      ['B', 'B'],
    ],
  ]) {
    expect(refusal({ cells })).toMatch('invalid-argument: board.cells must be 1 × 2 characters');
  }
});

test('a tile that is a quote is read as a spreadsheet saves it', () => {
  expect(parseBoard('"""";""""').cells).toEqual([['"', '"']]);
});
