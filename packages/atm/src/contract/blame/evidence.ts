import type { FullRule } from '../rules/definition.js';
import type { Violation } from '../run/violation.js';

/** All that a run has seen so far, by rule. */
export class Evidence {
  /** Rules under which some call was right. */
  readonly upheld = new Set<string>();
  /** The methods and constructors that did their work or changed something, as no stub does. */
  readonly active = new Set<string>();
  /** Rules with a script that a wrong call ended, whichever rule that call came under. */
  readonly tripped = new Set<string>();
  readonly #violations = new Map<string, Violation[]>();
  readonly #obstacles = new Map<string, Set<string>>();
  readonly #order: string[];

  /** @param rules in the order of running */
  constructor(readonly rules: ReadonlyMap<string, FullRule>) {
    this.#order = [...rules.keys()];
  }

  addViolation(id: string, violation: Violation): void {
    this.#violations.set(id, [...this.violationsOf(id), violation]);
  }

  /** The calls that went against the rule, through whosever fault. */
  violationsOf(id: string): readonly Violation[] {
    return this.#violations.get(id) ?? [];
  }

  isBroken(id: string): boolean {
    return this.#violations.has(id);
  }

  /** The broken rules that have such a violation, in the order of running. */
  rulesWith(isSuch: (violation: Violation, rule: FullRule) => boolean): string[] {
    return this.#order.filter((id) =>
      this.violationsOf(id).some((violation) => isSuch(violation, this.rules.get(id)!)),
    );
  }

  addObstacles(id: string, obstacles: Iterable<string>): void {
    this.#obstacles.set(id, new Set([...(this.#obstacles.get(id) ?? []), ...obstacles]));
  }

  /** The broken rules that kept some of this one's calls from being judged. */
  obstaclesTo(id: string): string[] {
    return [...(this.#obstacles.get(id) ?? [])]
      .flatMap((obstacle) =>
        // A long run answers for a call that is right by itself.
        this.isBroken(obstacle) ? obstacle : this.rulesWith(({ rule }) => rule === obstacle),
      )
      .filter((obstacle) => this.mayAnswerFor(obstacle, id));
  }

  /** A rule that does not count, or a matter of choice, is no excuse for one that does or is not. */
  mayAnswerFor(cause: string, id: string): boolean {
    const [ground, rule] = [this.rules.get(cause)!, this.rules.get(id)!];
    return (ground.tier === 'core' || rule.tier === 'edge') && (!ground.choice || !!rule.choice);
  }

  /** Blame goes only to a rule that is run earlier, so it can never go round in a circle. */
  mayExplain(cause: string, id: string): boolean {
    return this.#order.indexOf(cause) < this.#order.indexOf(id) && this.mayAnswerFor(cause, id);
  }
}
