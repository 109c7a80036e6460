import { checkContract, type ContractReport, type Notation } from '@x/atm/contract';
import type { Program } from '../languages/program.js';
import { Breakdown, withSecondChance } from '../process/breakdown.js';
import { refuseFullDisk } from '../process/disk.js';
import { GraderError } from '../process/error.js';
import type { Launch } from '../process/limited-process.js';
import { Remote } from '../protocol/remote.js';
import type { Settings } from './options.js';
import { scoreOf } from './report.js';

/** What a run of the contract showed of a program. */
export interface Findings {
  report: ContractReport;
  /** The way in which it was run. */
  launch: Launch;
  notation: Notation;
  /** Public methods outside the interfaces, such as `Account.getOwner()`. */
  extraMethods: string[];
  /** Public fields, such as `Account.balance`. */
  extraFields: string[];
  /** Methods of the interfaces as they were declared instead, such as `float Account.AccountStatus()`. */
  changedSignatures: string[];
  notes: string[];
  /** Whether it made objects of the reference's or the mutants'. */
  isBorrowed: boolean;
}

const POLISH_NOTE = 'Judged in the Polish locale, since it depends on a decimal comma.';

/** Runs the contract on a program, in the locale that suits it best. */
export async function runContract(program: Program, settings: Settings): Promise<Findings> {
  const findings = await runInTime(program, program.launch, settings);
  if (findings.report.passed || !program.inPolishLocale) return findings;
  const polish = await runInTime(program, program.inPolishLocale, settings);
  const passedIn = ({ report }: Findings) => scoreOf(report.rules, 'core').passed;
  if (passedIn(polish) <= passedIn(findings)) return findings;
  return { ...polish, notes: [...polish.notes, POLISH_NOTE] };
}

// How far a run got before its time was up depends on the machine, so it earns no mark.
function runInTime(program: Program, launch: Launch, settings: Settings): Promise<Findings> {
  return withSecondChance(() => run(program, launch, settings)).catch((error: unknown) => {
    throw error instanceof Breakdown ? new GraderError('limit-exceeded', error.message) : error;
  });
}

async function run(program: Program, launch: Launch, settings: Settings): Promise<Findings> {
  const { seed, strict, timeout, assignment } = settings;
  const remote = await Remote.start(launch, timeout);
  try {
    const { greeting, factories } = remote;
    const notation = notationOf(program, remote);
    const teardown = () => remote.release();
    const report = await checkContract(factories, { seed, strict, assignment, notation, teardown });
    if (remote.failure) throw remote.failure;
    if (!report.passed) refuseFullDisk();
    return {
      report,
      launch,
      notation,
      extraMethods: greeting.extraMethods,
      extraFields: greeting.extraFields,
      changedSignatures: greeting.changedSignatures,
      notes: [...greeting.notes, ...remote.notes],
      isBorrowed: remote.origin !== undefined,
    };
  } finally {
    remote.stop();
  }
}

function notationOf(program: Program, remote: Remote): Notation {
  const { language, factories = false, classNames = program.classNames } = remote.greeting;
  const { typeNames, methodNames } = remote.greeting;
  const names = { classNames, typeNames, methodNames };
  if (language === 'java' || language === 'python') return { language, ...names };
  return {
    language: 'javascript',
    ...names,
    factories,
    // Whether a program is asynchronous shows only as it runs.
    get awaits() {
      return remote.awaited;
    },
  };
}
