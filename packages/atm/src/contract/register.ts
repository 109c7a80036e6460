import { isOff } from '../assignment/patterns.js';
import { AtmError } from '../error.js';
import { checkNoMore } from '../options.js';
import { withGrounds } from './blame/order.js';
import { formatFault, formatResult } from './format.js';
import type { Implementation } from './implementation.js';
import { prepareRun } from './options.js';
import type { ContractOptions } from './report.js';
import type { FullRule } from './rules/definition.js';
import { blocksPass, counts } from './verdict.js';

/** The `test` of vitest, jest or `node:test`. */
export type TestFunction = (name: string, run: () => Promise<void>) => unknown;

/**
 * Registers a test for each rule that counts: the core rules, and with `strict` the edge rules too.
 * A test runs its own rule, and those that it rests on unless an earlier test has. It fails unless
 * the rule passed or does not apply. The tests must run one at a time.
 * @throws AtmError `invalid-argument` for a bad option or assignment, or if a class or factory is
 * missing
 */
export function registerContract(
  test: TestFunction,
  implementation: Implementation,
  options: ContractOptions = {},
  ...surplus: never[]
): void {
  checkNoMore('registerContract', surplus);
  const prepared = prepareRun('registerContract', implementation, options);
  const { run, seed, strict, terms, notation } = prepared;
  const { rules } = run.evidence;
  const finished = new Map<FullRule, boolean>();
  const passed = new Set<FullRule>();
  let isUnderWay = false;

  async function runOnce(rule: FullRule): Promise<void> {
    if (finished.has(rule)) return;
    finished.set(rule, false);
    await run.run(rule);
    finished.set(rule, true);
  }

  async function describe(rule: FullRule): Promise<string> {
    const result = await run.resultOf(rule, notation());
    if (result.cause) return `${result.reason!}\n\n${await describe(rules.get(result.cause)!)}`;
    return `${formatFault(result, notation())}.\nRule ${rule.id}: ${formatResult(result)}`;
  }

  async function objectionsTo(rule: FullRule): Promise<string[]> {
    const needed = new Set(withGrounds([rule], rules));
    const unfinished = [...needed].find((each) => finished.get(each) === false);
    if (unfinished)
      return [`Cannot be judged: it rests on ${unfinished.id}, which did not finish.`];
    for (const each of rules.values()) if (needed.has(each)) await runOnce(each);
    passed.add(rule);
    // The calls of one rule can also show a fault of another, whose test is already over.
    const broken = [...passed].filter((each) => {
      const { status } = run.statusOf(each);
      return each === rule ? blocksPass({ ...each, status }, strict) : status === 'failed';
    });
    const objections = [];
    for (const each of broken) {
      passed.delete(each);
      objections.push(await describe(each));
    }
    return objections;
  }

  for (const rule of rules.values()) {
    if (!counts(rule, strict) || isOff(terms, rule.id)) continue;
    test(`${rule.id}: ${rule.description}`, async () => {
      // The runner has given up on the test before, or its teardown threw.
      if (isUnderWay) await run.harness.abandonCase();
      isUnderWay = true;
      const objections = await objectionsTo(rule);
      isUnderWay = false;
      if (objections.length === 0) return;
      throw new AtmError('rule-broken', `${objections.join('\n\n')}\nSeed:     ${seed}`);
    });
  }
}
