import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as grader from '../src/index.js';
import { folderWith } from './scratch.js';
import { fixture, OLDEST, PASSED } from './stored.js';

const nowhere = join(folderWith(), 'nowhere');
/** For each public function, a first argument and one of its options. */
const CALLS = {
  checkSubmission: [nowhere, 'assignment'],
  gradeClass: [nowhere, 'gradebook'],
  scoreTests: [nowhere, 'classpath'],
  initAssignment: [nowhere, 'starter'],
  writeAutograder: [`${nowhere}.zip`, 'visibility'],
  prepareUpload: [OLDEST, 'language'],
  formatCsv: [OLDEST, 'delimiter'],
  formatFeedback: [PASSED, 'language'],
  formatGradescope: [PASSED, 'visibility'],
  formatHtml: [OLDEST],
  formatJUnit: [OLDEST],
  formatMark: [PASSED],
  formatSuite: [JSON.parse(fixture('suite-v1.json'))],
  parseReport: [OLDEST],
};
const refusal = (text) => ({ code: 'invalid-argument', message: expect.stringContaining(text) });
const call = async (name, ...rest) => grader[name](CALLS[name][0], ...rest);

test('every public function is listed here', () => {
  const names = Object.keys(grader).filter((name) => /^[a-z]/.test(name));
  expect(Object.keys(CALLS).sort()).toEqual(names.sort());
});

test.each(Object.keys(CALLS).filter((name) => CALLS[name][1]))(
  '%s refuses a stray key, and suggests the nearest',
  async (name) => {
    const known = CALLS[name][1];
    const anySlip = fc
      .tuple(fc.nat(known.length - 1), fc.constantFrom('', 'x', 'xy'))
      .map(([at, typed]) => known.slice(0, at) + typed + known.slice(at + 1));
    await fc.assert(
      fc.asyncProperty(anySlip, fc.jsonValue(), async (key, value) => {
        await expect(call(name, { [key]: value })).rejects.toMatchObject(
          refusal(`"${key}". Did you mean "${known}"?`),
        );
      }),
    );
    for (const options of [3, null, ['a'], { toString: 1 }]) {
      await expect(call(name, options)).rejects.toMatchObject(refusal('option'));
    }
  },
);

test.each(Object.keys(CALLS))('%s refuses a surplus argument', async (name) => {
  const rest = CALLS[name][1] ? [{}, 3] : [3];
  await expect(call(name, ...rest)).rejects.toMatchObject(refusal(`${name} takes`));
});

test('a command is refused with a stray key, or where tests count', async () => {
  await expect(grader.checkSubmission({ comand: 'a' })).rejects.toMatchObject(
    refusal('"command"?'),
  );
  const assignment = { version: 1, testShare: 0.5 };
  await expect(grader.checkSubmission({ command: 'a' }, { assignment })).rejects.toMatchObject(
    refusal('testShare'),
  );
});
