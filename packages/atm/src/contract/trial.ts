import { counterexampleOf } from './counterexample.js';
import { type Fault, isBreakdown } from './fault.js';
import { play, type Setting } from './play.js';
import type { Notation, RuleResult } from './report.js';
import { defineRules, publicRule } from './rules/all.js';
import { type Definition, scriptsOf } from './rules/definition.js';
import { shrink, withoutLooks } from './shrink.js';
import type { Subject } from './subject.js';

type Finding = Pick<RuleResult, 'status' | 'counterexample' | 'cause' | 'reason'>;

/** One run of the contract: plays each rule's scripts, and lays each fault at its root. */
export class Trial {
  readonly #rules = new Map(defineRules().map((rule) => [rule.id, rule]));
  readonly #findings = new Map<string, Finding>();
  /** Rules with a script that could not be played to its end, and the rule that stopped it. */
  readonly #obstacles = new Map<string, string>();
  readonly #brokenDown = new Set<string>();
  readonly #setting: Setting;

  constructor(
    private readonly subject: Subject,
    private readonly seed: number,
    private readonly notation: Notation,
  ) {
    this.#setting = { subject, brokenDown: this.#brokenDown };
  }

  async run(): Promise<RuleResult[]> {
    const rules = [...this.#rules.values()];
    for (const rule of rules) await this.#try(rule);
    return rules.map((rule) => ({ ...publicRule(rule), ...this.#findingOf(rule.id) }));
  }

  async #try(rule: Definition): Promise<void> {
    const reason = rule.notApplicable?.(this.subject);
    if (reason) this.#findings.set(rule.id, { status: 'not-applicable', reason });
    if (this.#findings.has(rule.id)) return;
    const unmet = this.#firstCause(rule.needs);
    if (unmet) {
      this.#obstacles.set(rule.id, unmet);
      return;
    }

    let wasExercised = false;
    for (const script of scriptsOf(rule, this.seed)) {
      const { faults, haltedBy, exercised } = await play(script, this.#setting);
      wasExercised ||= exercised.has(rule.id);
      const blame = (id: string) => (rule.ownsFaults && id === haltedBy ? rule.id : id);
      for (const fault of faults) await this.#record(this.#rules.get(blame(fault.rule))!, fault);
      if (this.#findings.has(rule.id) || (rule.judgedOnEntry && wasExercised)) return;
      if (haltedBy && !this.#obstacles.has(rule.id)) this.#obstacles.set(rule.id, haltedBy);
    }
    if (rule.ifNeverExercised && !wasExercised && !this.#obstacles.has(rule.id)) {
      this.#findings.set(rule.id, { status: 'not-applicable', reason: rule.ifNeverExercised });
    }
  }

  async #record(rule: Definition, fault: Fault): Promise<void> {
    if (isBreakdown(fault)) this.#brokenDown.add(fault.rule);
    if (this.#findings.has(rule.id)) return;
    const cause = this.#firstFailure(rule.inherits);
    if (cause) {
      const reason = `Broken too, but most likely only because ${cause} fails.`;
      this.#findings.set(rule.id, { status: 'skipped', cause, reason });
      return;
    }
    const shown = rule.showAsFound ? withoutLooks(fault) : await shrink(fault, this.#setting);
    const counterexample = counterexampleOf(shown, this.notation);
    this.#findings.set(rule.id, { status: 'failed', counterexample });
  }

  /** The root of the first of these rules that was seen broken. */
  #firstFailure(ids: readonly string[] = []): string | undefined {
    return this.#firstCause(ids.filter((id) => this.#findings.has(id)));
  }

  /** The failed rule behind the first of these that did not pass. */
  #firstCause(ids: readonly string[] = []): string | undefined {
    for (const id of ids) {
      const { status, cause } = this.#findingOf(id);
      if (status === 'failed') return id;
      if (cause) return cause;
    }
    return undefined;
  }

  #findingOf(id: string): Finding {
    const finding = this.#findings.get(id);
    const obstacle = this.#obstacles.get(id);
    if (finding) return finding;
    if (obstacle === undefined) return { status: 'passed' };
    const cause = this.#findings.get(obstacle)?.cause ?? obstacle;
    return { status: 'skipped', cause, reason: `Cannot be judged until ${cause} passes.` };
  }
}
