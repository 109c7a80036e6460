import { exec } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { hasJUnit, hasPython } from '../../scripts/tools.js';
import { ROOT } from '../src/workspace.js';
import { commandsIn, deadLinks, firstMissing, PAGES, readMarkdown } from '../src/markdown.js';

const hasEveryTool = hasJUnit() && hasPython();

/** A folder as a user would have it: the packages installed, the examples, and `quartet`. */
function furnish(folder) {
  symlinkSync(join(ROOT, 'checks/node_modules'), join(folder, 'node_modules'));
  cpSync(join(ROOT, 'examples'), join(folder, 'examples'), { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  mkdirSync(join(folder, '.bin'));
  symlinkSync(join(ROOT, 'apps/cli/dist/quartet.js'), join(folder, '.bin/quartet'));
}

function shell(command, cwd) {
  const PATH = [join(cwd, '.bin'), join(ROOT, 'node_modules/.bin'), process.env.PATH].join(
    delimiter,
  );
  const env = { ...process.env, PATH, NO_COLOR: '1' };
  return new Promise((resolve) => {
    const child = exec(`{ ${command}\n} 2>&1`, { cwd, env }, (error, output) =>
      resolve({ status: error ? error.code : 0, output }),
    );
    child.stdin.end();
  });
}

async function runProgram({ content, language, line }, folder) {
  const isSuite = content.includes("from 'vitest'");
  const file = `example-${line}${isSuite ? '.test' : ''}.${language}`;
  writeFileSync(join(folder, file), content);
  const runner = isSuite ? 'vitest run' : language === 'ts' ? 'tsx' : 'node';
  const { status, output } = await shell(`${runner} ${file}`, folder);
  expect(status, output).toBe(0);
  const promised = [...content.matchAll(/\/\/ → (.*)/g)].map((match) => match[1]);
  expect(firstMissing(promised, output), output).toBeUndefined();
}

async function runCommands({ content }, folder) {
  for (const { command, shown, mayExitWith } of commandsIn(content)) {
    const { status, output } = await shell(command, folder);
    expect(status, output).toSatisfy(mayExitWith);
    expect(firstMissing(shown, output), output).toBeUndefined();
  }
}

const RUNNERS = { js: runProgram, ts: runProgram, console: runCommands };

describe.each(PAGES)('%s', (page) => {
  const { blocks } = readMarkdown(join(ROOT, page));
  let folder;
  beforeAll(() => furnish((folder = mkdtempSync(join(tmpdir(), 'quartet-docs-')))));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  test('its links lead somewhere', () => {
    expect(deadLinks(join(ROOT, page), ROOT)).toEqual([]);
  });

  for (const block of blocks.filter(({ language, file }) => !file && language in RUNNERS)) {
    const needsTools = /examples\/atm\/(class|tests|atm\.py)|report/.test(block.content);
    test.skipIf(needsTools && !hasEveryTool)(`the example at line ${block.line}`, async () => {
      for (const { file, content } of blocks.filter(
        ({ file, line }) => file && line < block.line,
      )) {
        mkdirSync(dirname(join(folder, file)), { recursive: true });
        writeFileSync(join(folder, file), content);
      }
      await RUNNERS[block.language](block, folder);
    });
  }
});

test('output that differs from the page is noticed', () => {
  expect(firstMissing(['a … c', '…', 'd'], 'a b c\nx\nd')).toBeUndefined();
  expect(firstMissing(['d', 'a.c'], 'd\nabc')).toBe('a.c');
  expect(firstMissing(['b', 'a'], 'a\nb')).toBe('a');
});

test('a console block is read as its commands, and only a shown error may fail', () => {
  const [first, second] = commandsIn('$ a \\\n--b\nc\n$ d\nerror: e\n');
  expect([first.command, first.shown, second.command]).toEqual(['a --b', ['c', ''], 'd']);
  expect([0, 1, 2].map(first.mayExitWith)).toEqual([true, true, false]);
  expect(second.mayExitWith(2)).toBe(true);
});
