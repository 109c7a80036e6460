import {
  checkContract,
  RULES,
  type ContractReport,
  type Notation,
  type RuleResult,
} from '@x/atm/contract';
import { GraderError, messageOf } from '../process/error.js';
import type { Settings } from './options.js';
import type { Launch } from '../process/limited-process.js';
import { withScratch } from '../process/scratch.js';
import type { Program } from '../languages/program.js';
import { Remote } from '../protocol/remote.js';
import type { Greeting } from '../protocol/replies.js';
import { REPORT_VERSION, scoreOf, type SubmissionReport } from './report.js';

type Findings = ContractReport & Pick<SubmissionReport, 'error' | 'extraMethods' | 'notes'>;

/**
 * Prepares a submission in a scratch folder and runs the contract on it. Whatever is wrong with
 * the submission ends up in the report; only a missing JDK is thrown.
 */
export async function judge(
  name: string,
  prepare: (folder: string) => Promise<Program>,
  settings: Settings,
): Promise<SubmissionReport> {
  try {
    const findings = await withScratch(async (folder) => examine(await prepare(folder), settings));
    return toReport(name, findings.passed ? 'passed' : 'failed', findings);
  } catch (error) {
    const code = error instanceof GraderError ? error.code : 'unreadable';
    if (code === 'no-jdk') throw error;
    const reason = 'The submission could not be run.';
    return toReport(name, 'not-judged', {
      passed: false,
      seed: settings.seed,
      strict: settings.strict,
      rules: RULES.map((rule) => ({ ...rule, status: 'skipped', reason })),
      error: { code, message: messageOf(error) },
      extraMethods: [],
      notes: [],
    });
  }
}

async function examine(program: Program, settings: Settings): Promise<Findings> {
  let findings = await run(program.launch, settings);
  if (!findings.passed && program.inPolishLocale) {
    const polish = await run(program.inPolishLocale, settings);
    if (scoreOf(polish.rules, 'core').passed > scoreOf(findings.rules, 'core').passed) {
      findings = polish;
      findings.notes.push('Judged in the Polish locale, since it depends on a decimal comma.');
    }
  }
  const { notes, compileError } = program;
  return {
    ...findings,
    ...(compileError && { error: { code: 'compile-error', message: compileError } }),
    notes: [...notes, ...findings.notes],
  };
}

async function run(launch: Launch, { seed, strict, timeout }: Settings): Promise<Findings> {
  const remote = await Remote.start(launch, timeout);
  try {
    const { greeting, factories } = remote;
    const report = await checkContract(factories, { seed, strict, notation: notationOf(greeting) });
    const rules = remote.awaited ? report.rules : report.rules.map(withoutAwaits);
    return { ...report, rules, extraMethods: greeting.extraMethods, notes: greeting.notes };
  } finally {
    remote.stop();
  }
}

function notationOf({ language, factories = false }: Greeting): Notation {
  if (language === 'java' || language === 'python') return { language };
  return { language: 'javascript', factories, awaits: true };
}

// Whether a program is asynchronous shows only as it runs, so calls are first written with `await`.
function withoutAwaits(rule: RuleResult): RuleResult {
  if (!rule.counterexample) return rule;
  const code = rule.counterexample.code.replaceAll('await ', '');
  return { ...rule, counterexample: { ...rule.counterexample, code } };
}

function toReport(
  name: string,
  verdict: SubmissionReport['verdict'],
  { rules, ...findings }: Findings,
): SubmissionReport {
  const [core, edge] = [scoreOf(rules, 'core'), scoreOf(rules, 'edge')];
  return { version: REPORT_VERSION, name, verdict, core, edge, ...findings, rules };
}
