import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { hasJava } from '../../../../scripts/tools.js';
import { gradeClass } from '../../src/index.js';
import { EXAMPLES, javaProject, zip } from '../projects.js';
import { fileWith, folderWith } from '../scratch.js';
import { downloadOf, DOWNLOADS } from './downloads.js';

const module = (name) => ({ 'atm.js': readFileSync(join(EXAMPLES, name)) });
const ANY_PIN = ['CreditCard', 'this.pin.equals(pin)', 'true'];
const STUDENTS = [
  { name: 'lis', id: 1, files: module('faulty.js'), draft: module('correct.js') },
  { name: 'żak', id: 2, files: javaProject('src'), draft: javaProject('src', [ANY_PIN]) },
];
const filesOf = (layout) => downloadOf(layout, STUDENTS);
const FORMS = { folder: folderWith, zip: (files) => fileWith('class.zip', zip(files)) };
const marksOf = async (path) =>
  (await gradeClass(path)).submissions.map(({ name, verdict, mark }) => [name, verdict, mark]);

const CASES = Object.keys(DOWNLOADS).flatMap((layout) =>
  Object.keys(FORMS).map((form) => [layout, form]),
);

describe.skipIf(!hasJava())(
  'a download gets the marks of the clean folder',
  { tags: 'long' },
  () => {
    let clean;
    beforeAll(async () => {
      clean = await marksOf(folderWith(filesOf('plain')));
      expect(clean).toEqual([
        ['lis', 'failed', expect.any(Number)],
        ['żak', 'passed', 1],
      ]);
    }, 120_000);

    test.each(CASES)('%s, as a %s', async (layout, form) => {
      expect(await marksOf(FORMS[form](filesOf(layout)))).toEqual(clean);
    });
  },
);
