import assert from 'node:assert';
import { mock } from 'node:test';
import type { Outcome } from '../outcome.js';
import { exchange } from './channel.js';
import type { Body, Entry } from './plan.js';
import { declarers, scopes, type Scope } from './test-module.js';
import { noticed } from './thin-classes.js';

/** What a run leaves out, and what it does before each test. */
export interface Selection {
  only?: string;
  skip: string[];
  onBegin(name: string): void;
}

const PASSED: Outcome = { status: 'passed' };
const SKIPPED: Outcome = { status: 'skipped', reason: 'it is marked skip or todo' };
// Tests may put mock timers in its place.
const nextTurn = setImmediate;
/** How to fail each piece of the tests' code that is running, the innermost last. */
const running: ((error: unknown) => void)[] = [];

/** Fails the running test for an error that nothing awaited. */
export function failRunning(error: unknown): void {
  running.at(-1)?.(error);
}

/** Runs a piece of the tests' code, and says how it ended. */
export async function attempt(work: () => unknown): Promise<Outcome> {
  let outcome = PASSED;
  // What a parent test has done is not its subtest's doing.
  const around = { ...noticed };
  Object.assign(noticed, { imposed: undefined, exception: undefined });
  try {
    await new Promise((resolve, reject) => {
      running.push(reject);
      // An assertion that was not awaited gets one more turn in which to fail.
      Promise.resolve(work()).then(() => nextTurn(resolve), reject);
    });
  } catch (error) {
    outcome = describe(error);
  }
  running.pop();
  outcome = { ...(noticed.imposed ?? outcome), exception: noticed.exception };
  Object.assign(noticed, { imposed: around.imposed, exception: around.exception });
  return outcome;
}

/** Calls `declare`, and the body of each suite that it declares, so that `entry` is complete. */
export async function collect(entry: Entry, declare: () => unknown): Promise<void> {
  const bodies: Promise<void>[] = [];
  const adopt = (child: Entry) => {
    if (child.kind === 'suite' && !child.isSkipped) {
      bodies.push(collect(child, () => call(child.body, { name: child.name })));
    }
    return Promise.resolve();
  };
  await scopes.run({ entry, adopt }, declare);
  await Promise.all(bodies);
}

/** Runs the selected tests of a suite, between its hooks. */
export async function runSuite(suite: Entry, selection: Selection): Promise<void> {
  const { only, skip } = selection;
  const isSelected = ({ fullName }: Entry) =>
    (only ?? fullName) === fullName && !skip.includes(fullName);
  const tests = suite.tests.filter(isSelected);
  if (tests.length === 0) return;

  async function runHooks(hooks: Body[]): Promise<boolean> {
    const outcome = hooks.length > 0 ? await attempt(() => callAll(hooks, suite)) : PASSED;
    if (outcome.status !== 'passed') for (const test of tests) end(test, outcome);
    return outcome.status === 'passed';
  }

  if (!(await runHooks(suite.hooks.before))) return;
  for (const child of suite.children) {
    if (child.kind === 'suite') await runSuite(child, selection);
    else if (isSelected(child)) await runTest(child, selection);
  }
  await runHooks(suite.hooks.after);
}

async function runTest(test: Entry, selection: Selection): Promise<void> {
  if (test.isSkipped) {
    end(test, SKIPPED);
    return;
  }
  exchange({ op: 'begin', test: test.fullName });
  selection.onBegin(test.fullName);

  let subtests = Promise.resolve();
  async function runChild(child: Entry): Promise<void> {
    await callAll(test.hooks.before.splice(0), context);
    const inside = { ...selection, only: undefined };
    if (child.kind === 'suite') {
      await collect(child, () => call(child.body, { name: child.name }));
      await runSuite(child, inside);
    } else if (!selection.skip.includes(child.fullName)) await runTest(child, inside);
  }
  const scope = {
    entry: test,
    adopt: (child: Entry) => (subtests = subtests.then(() => runChild(child))),
  };
  const marks = { isSkipped: false };
  const context = createContext(scope, () => (marks.isSkipped = true));

  const { ancestors } = test;
  const outcome = await attempt(async () => {
    await callAll(
      ancestors.flatMap(({ hooks }) => hooks.beforeEach),
      context,
    );
    try {
      await scopes.run(scope, () => call(test.body, context));
    } finally {
      await subtests;
      const afterEach = ancestors.toReversed().flatMap(({ hooks }) => hooks.afterEach);
      await callAll([...afterEach, ...test.hooks.after], context);
    }
  });
  if (test.parent?.kind === 'suite') mock.reset();
  end(test, marks.isSkipped ? SKIPPED : outcome);
}

function createContext(scope: Scope, skip: () => void): object {
  const { test, hooks } = declarers(() => scope);
  const { name, fullName } = scope.entry;
  const ignore = () => undefined;
  return {
    ...hooks,
    name,
    fullName,
    test,
    assert,
    mock,
    signal: new AbortController().signal,
    skip,
    todo: skip,
    diagnostic: ignore,
    plan: ignore,
    runOnly: ignore,
  };
}

async function callAll(hooks: Body[], context: object): Promise<void> {
  for (const hook of hooks) await call(hook, context);
}

function call(body: Body | undefined, context: object): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const result = body?.call(context, context, (error) => (error ? reject(error) : resolve(0)));
    if (!body || body.length < 2) resolve(result);
  });
}

function end(test: Entry, outcome: Outcome): void {
  exchange({ op: 'end', test: test.fullName, outcome });
}

function describe(error: unknown): Outcome {
  const { name, message } = Object(error) as Partial<Error>;
  if (name === 'AssertionError') return { status: 'failed', reason: message };
  if (name !== 'AtmError') return { status: 'crashed', reason: String(error) };
  return { status: 'crashed', reason: `a call threw: ${message!}`, reasonCode: 'threw' };
}
