import fc from 'fast-check';
import { afterEach } from 'vitest';

// It is enough to know that a law fails on a mutant. Finding its smallest case can take minutes.
fc.configureGlobal({ ...fc.readConfigureGlobal(), endOnFailure: true });

// Hands on what Stryker's counters have seen since the last test, if the source has any.
afterEach(({ task }) => {
  const counters = /** @type {any} */ (globalThis).__stryker__?.mutantCoverage;
  if (!counters) return;
  Object.assign(task.meta, { reached: Object.keys(counters.static) });
  counters.static = {};
});
