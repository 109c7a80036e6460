import { AsyncLocalStorage } from 'node:async_hooks';
import { mock } from 'node:test';
import { HOOKS, type Body, type Entry } from './plan.js';

/** What `test` and `describe` add to, where they are called. */
export interface Scope {
  entry: Entry;
  /** Is told of each child, and gives what the call that declared it returns. */
  adopt(child: Entry): Promise<void>;
}

/** The scope of the code that is running. */
export const scopes = new AsyncLocalStorage<Scope>();

/** The functions that declare tests and hooks in a scope. */
export function declarers(scopeOf: () => Scope) {
  const declarer = (kind: Entry['kind']) => {
    const declare =
      (isSkipped: boolean) =>
      (...args: unknown[]) =>
        scopeOf().adopt(scopeOf().entry.declare(kind, args, isSkipped));
    const [skip, only] = [declare(true), declare(false)];
    return Object.assign(declare(false), { skip, todo: skip, only });
  };
  const hooks = HOOKS.map(
    (when) => [when, (hook: Body) => void scopeOf().entry.hooks[when].push(hook)] as const,
  );
  return { test: declarer('test'), suite: declarer('suite'), hooks: Object.fromEntries(hooks) };
}

const { test, suite, hooks } = declarers(() => scopes.getStore()!);

/** What tests get for `node:test`. Node's own runs a file once in a process, which is too slow. */
export const TEST_MODULE = Object.assign(test, hooks, {
  test,
  it: test,
  suite,
  describe: suite,
  mock,
});
