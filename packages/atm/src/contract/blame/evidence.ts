import { COSTS } from '../harm.js';
import type { MethodId } from '../methods.js';
import type { FullRule } from '../rules/all.js';
import type { Violation } from '../run/violation.js';

/** A violation that another rule's fault accounts for. */
export interface Excuse {
  cause: string;
  /** Whether the call was seen to do its own part, and only to hand the other fault on. */
  isHandedOn: boolean;
}

/** All that a run has seen so far, by rule. */
export class Evidence {
  readonly rules: ReadonlyMap<string, FullRule>;
  /** The worst violation of each rule that no lower layer accounts for. */
  readonly violations = new Map<string, Violation>();
  readonly excuses = new Map<string, Excuse>();
  /** Rules under which some call was right. */
  readonly upheld = new Set<string>();
  /** For a rule with a script that could not be run in full, the rule that was in the way. */
  readonly obstacles = new Map<string, string>();
  /** Rules whose violation a closer look has traced to the fault of another. */
  readonly tracedTo = new Map<string, string>();
  /** Methods that did their work or at least changed something, as no stub does. */
  readonly active = new Set<MethodId>();

  constructor(rules: readonly FullRule[]) {
    this.rules = new Map(rules.map((rule) => [rule.id, rule]));
  }

  isCore(id: string): boolean {
    return this.rules.get(id)!.tier === 'core';
  }

  /** Whether any call went against the rule, through whosever fault. */
  isBroken(id: string): boolean {
    return this.violations.has(id) || this.excuses.has(id);
  }

  /** Whether this violation would add anything to what is known of the rule. */
  isNews(id: string, { harm }: Violation): boolean {
    const known = this.violations.get(id);
    return !known || COSTS[harm] > COSTS[known.harm];
  }

  /** A broken rule of that method. Only a core rule's fault can excuse a core rule. */
  brokenRuleOf(method: MethodId, toExcuse: string): string | undefined {
    return [...this.rules.values()].find(({ id, method: about }) => {
      if (id === toExcuse || !this.isBroken(id)) return false;
      if (!this.mayExcuse(id, toExcuse)) return false;
      return about === method || this.violations.get(id)?.call?.call === method;
    })?.id;
  }

  mayExcuse(cause: string, id: string): boolean {
    const isChoice = (rule: string) => this.rules.get(rule)!.choice !== undefined;
    return (this.isCore(cause) || !this.isCore(id)) && (!isChoice(cause) || isChoice(id));
  }
}
