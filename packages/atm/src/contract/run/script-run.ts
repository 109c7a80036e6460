import { emptyState, type State } from '../oracle/state.js';
import type { Harm } from '../report.js';
import type { Step } from '../script.js';
import { LiveObjects } from './objects.js';
import type { Setting } from './setting.js';
import { type Expected, Halt, type Observations, type Violation } from './violation.js';

/** The particulars of a violation. It is in the last line, unless `line` says otherwise. */
type Details = Pick<Violation, 'balances'> & { line?: number };

/** One script under way: its objects, what they should hold, and what has been seen so far. */
export class ScriptRun {
  readonly objects: LiveObjects;
  state: State;
  readonly seen: Observations = {
    violations: [],
    upheld: new Set(),
    active: new Set(),
    demandsLogin: false,
    obstacles: new Set(),
  };
  /** The steps taken so far, the current one included. */
  readonly steps: Step[] = [];
  /** The call that is being checked, if any, and the state before it. */
  current: Pick<Violation, 'before' | 'call' | 'demand'>;
  /** Whether every object is looked at after a call. */
  isWatched = true;

  constructor(readonly setting: Setting) {
    this.objects = new LiveObjects(setting.harness);
    this.state = emptyState(setting);
    this.current = { before: this.state };
  }

  /** Notes a violation. The script can go on if the caller knows what state it left. */
  note(rule: string, expected: Expected, harm: Harm, { line, balances }: Details = {}): void {
    const { lines } = this.objects;
    this.seen.violations.push({
      rule,
      expected,
      harm,
      lines: lines.slice(0, line === undefined ? undefined : line + 1),
      script: [...this.steps],
      ...this.current,
      balances,
      setting: this.setting,
    });
  }

  halt(rule: string, expected: Expected, harm: Harm, details?: Details): never {
    this.note(rule, expected, harm, details);
    throw new Halt(rule);
  }

  /** Ends the script if calls under this rule are known to hang or crash. */
  avoidBreakdown(rule: string): void {
    if (this.setting.brokenDown.has(rule)) throw new Halt(rule);
  }
}
