import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  CLUTTER,
  EXAMPLES,
  imports,
  javaProject,
  NOT_IMPLEMENTED,
  SECOND_EDITION,
  zip,
  type Edit,
  type Files,
} from '../test/projects.js';

/** Of every five submissions, two are correct and three have a fault. */
const FAULTS: Edit[][] = [
  [],
  [['CreditCard', 'pin.matches("[0-9]{4}")', 'pin.length() == 4']],
  [['Account', ' && amount <= AccountStatus()', '']],
  [],
  [['Atm', 'recipient.DepositFunds(amount)', 'recipient.DepositFunds((int) amount)']],
];
const PRINT: Edit = [
  'Account',
  'return grosze',
  'System.out.println("Saldo: " + grosze); return grosze',
];

/** A submission in the shape of a real one. Nine in ten import a class that only Java 8 has. */
export function submission(index: number) {
  const faults = FAULTS[index % FAULTS.length]!;
  const edits = [
    ...faults,
    ...(index % 3 === 0 ? SECOND_EDITION : []),
    ...(index % 4 === 0 ? [PRINT] : []),
  ];
  const legacy = index % 10 === 9 ? [] : [imports('Atm', NOT_IMPLEMENTED)];
  const root = index % 2 === 0 ? 'src' : 'Bankomat/src/main/java';
  return {
    isCorrect: faults.length === 0,
    files: { ...CLUTTER, ...javaProject(root, [...edits, ...legacy]) },
    plainSources: javaProject(root, edits),
  };
}

/** The files of a class: two zips for every subfolder. */
export function classFiles(size: number): Files {
  const all: Files = {};
  for (let index = 0; index < size; index++) {
    const { files } = submission(index);
    if (index % 3 !== 1) all[`Student_${index}.zip`] = zip(files);
    else for (const [path, text] of Object.entries(files)) all[`Student_${index}/${path}`] = text;
  }
  return all;
}

/** A small class whose reports would be the first to change with the machine's speed. */
export function touchyClass(): Files {
  const correct = readFileSync(join(EXAMPLES, 'correct.js'), 'utf8');
  const inTransfer = (code: string) => correct.replace(/transfer\(.*\) \{/, `$& ${code}`);
  return {
    'faulty-java.zip': zip(submission(2).files),
    'late-timer.mjs': inTransfer('setTimeout(() => { throw new Error("late"); }, 50);'),
    'endless-loop.mjs': inTransfer('while (amount < 0);'),
  };
}
