import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../src/workspace.js';
import { PAGES, readMarkdown } from '../src/markdown.js';

const STRICT = {
  strict: true,
  allowJs: true,
  checkJs: true,
  noEmit: true,
  skipLibCheck: true,
  allowImportingTsExtensions: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.NodeNext,
  moduleDetection: ts.ModuleDetectionKind.Force,
  types: ['node'],
};

/** A cast, a `!`, an `any`, or a type argument: each would hide a type that the library got wrong. */
function isCrutch(node) {
  const isCast = ts.isAssertionExpression(node) || ts.isNonNullExpression(node);
  const hasTypeArgument = ts.isCallOrNewExpression(node) && node.typeArguments;
  return isCast || hasTypeArgument || node.kind === ts.SyntaxKind.AnyKeyword;
}

const crutchesIn = (node) => (isCrutch(node) ? node.getText() : ts.forEachChild(node, crutchesIn));

test('every example in the docs type-checks strictly, with no cast and no type argument', () => {
  // Below `checks`, the packages are found as a user's project finds them.
  const folder = mkdtempSync(join(ROOT, 'checks/.examples-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = PAGES.flatMap((page) =>
    readMarkdown(join(ROOT, page))
      .blocks.filter(({ language }) => language === 'js' || language === 'ts')
      .map(({ language, file, line, content }) => {
        const path = join(folder, page, file ?? `line-${line}.${language}`);
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, content);
        return path;
      }),
  );
  expect(files.length).toBeGreaterThan(10);

  const program = ts.createProgram(files, STRICT);
  const problems = files.flatMap((path) => {
    const source = program.getSourceFile(path);
    const errors = ts
      .getPreEmitDiagnostics(program, source)
      .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '));
    const crutch = crutchesIn(source) ?? /@ts-\w+|@type\b/.exec(source.text)?.[0];
    return [...errors, ...(crutch ? [`it needs ${crutch}`] : [])].map(
      (problem) => `${relative(folder, path)}: ${problem}`,
    );
  });
  expect(problems).toEqual([]);
});
