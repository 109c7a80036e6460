import { isOff } from '../assignment/patterns.js';
import type { Terms } from '../assignment/terms.js';
import { Evidence } from './blame/evidence.js';
import { blockerOf, explanationOf, faultOf, findingOf, unmetNeedOf } from './blame/findings.js';
import { inRunningOrder } from './blame/order.js';
import { replay } from './blame/replay.js';
import { shrink, withoutLooks } from './counterexample/shrink.js';
import { counterexampleOf } from './counterexample/write.js';
import { COSTS } from './harm.js';
import { METHODS, takes } from './methods.js';
import { notJudged } from './reasons.js';
import type { Notation, Rule, RuleResult } from './report.js';
import { defineRules, publicRule } from './rules/all.js';
import { type FullRule, scriptsOf, type Traits } from './rules/definition.js';
import { findEdition } from './run/edition.js';
import type { Harness } from './run/harness.js';
import { runScript } from './run/run-script.js';
import { firstSetting, inSecondEdition, type Setting } from './run/setting.js';
import { isBreakdown, type Observations, type Violation } from './run/violation.js';
import type { Script } from './script.js';

/** One run of the contract: runs rules one at a time, going round the faults as they are found. */
export class ContractRun {
  /** In the order of a report. */
  readonly rules: readonly FullRule[];
  readonly evidence: Evidence;
  readonly #workedAround = new Set<string>();
  #setting: Setting;
  #edition: 1 | 2 | undefined;
  #demandsLogin = false;

  constructor(
    readonly harness: Harness,
    private readonly terms: Terms,
    private readonly seed: number,
  ) {
    this.rules = defineRules(terms);
    this.evidence = new Evidence(inRunningOrder(this.rules));
    const edgeRules = this.rules.filter(({ isEdge }) => isEdge).map(({ id }) => id);
    this.#setting = firstSetting(harness, terms, new Set(edgeRules));
  }

  get #traits(): Traits {
    const { factories, isAsync } = this.harness;
    return {
      edition: this.#edition ?? 1,
      hasStringIdentity: factories.copyPin !== undefined,
      demandsLogin: this.#demandsLogin,
      overlaps: () => factories.overlaps?.() ?? isAsync,
    };
  }

  /**
   * Runs a rule whose grounds have been run. One that is off is run too, so that its fault is not
   * blamed on the rules that rest on it.
   */
  async run(rule: FullRule): Promise<void> {
    if (rule.layer !== 'account') this.#edition ??= await this.#findEdition();
    if (rule.notApplicable?.(this.#traits)) return;
    for (const script of scriptsOf(rule, this.seed)) {
      if (!this.#isPointless(rule)) await this.#runScript(rule, script);
    }
    const blocker = rule.id === rule.method && blockerOf(rule.id, this.evidence);
    // A method that cannot be seen to work may still be needed to set up other rules' scripts.
    if (!blocker || (blocker !== rule.id && this.evidence.upheld.has(rule.id))) return;
    const unusable = new Map(this.#setting.unusable).set(rule.method!, blocker);
    this.#setting = { ...this.#setting, unusable };
  }

  /** How a rule that has been run has fared, with its counterexample if it failed. */
  async resultOf(rule: FullRule, notation: Notation): Promise<RuleResult> {
    const result = { ...publicRule(rule), ...this.statusOf(rule) };
    if (result.status !== 'failed') return result;
    const { violation, harm } = faultOf(rule.id, this.evidence)!;
    const isOwn = async (simpler: Violation) =>
      !explanationOf(rule.id, simpler, this.evidence) &&
      !(await replay(rule.id, simpler, this.evidence));
    const shown = rule.showAsFound ? withoutLooks(violation) : await shrink(violation, isOwn);
    const counterexample = counterexampleOf(shown, notation);
    return { ...result, harm, counterexample };
  }

  /** Its status alone, with the reason. */
  statusOf({ id, notApplicable }: FullRule): Omit<RuleResult, keyof Rule> {
    if (isOff(this.terms, id)) return notJudged('off');
    const exemption = notApplicable?.(this.#traits);
    // Whether a login is demanded is not known of an ATM whose operations could not be tried.
    const isUnknown = exemption === 'no-login-demanded' && unmetNeedOf(id, this.evidence);
    if (exemption && !isUnknown) return notJudged(exemption);
    const finding = findingOf(id, this.evidence);
    if (finding.is === 'passed' || finding.is === 'failed') return { status: finding.is };
    return notJudged(isOff(this.terms, finding.cause) ? 'needs-off' : finding.is, finding.cause);
  }

  async #findEdition(): Promise<1 | 2> {
    const { edition, violation } = await findEdition(this.#setting);
    if (violation) this.evidence.addViolation(violation.rule, violation);
    if (edition === 2) this.#setting = inSecondEdition(this.#setting);
    return edition;
  }

  /** A stub's other rules say nothing, and a hang is not provoked again. */
  #isPointless({ id, method }: FullRule): boolean {
    const { brokenDown, unusable } = this.#setting;
    return brokenDown.has(id) || (method !== undefined && unusable.get(method) === method);
  }

  async #runScript(rule: FullRule, script: Script): Promise<void> {
    const setting = this.#setting;
    const isBroken = (id: string) => id !== rule.id && this.evidence.isBroken(id);
    const seen = await runScript(script, setting, rule.mixesCalls ? { avoids: isBroken } : {});
    this.#takeNoteOf(rule, seen);
    for (const violation of seen.violations) {
      const isOwned = rule.ownsFaults && violation.rule === violation.demand?.rule;
      await this.#record(
        isOwned && !isBroken(violation.rule) ? rule.id : violation.rule,
        violation,
      );
      // The rest of the script was judged without the way round this fault that is now known.
      if (this.#setting !== setting) return this.#runScript(rule, script);
    }
    const lastStep = seen.violations.find((violation) => violation.script.length === script.length);
    // A last step that was judged under another rule leaves nothing of this one untried.
    if (lastStep?.demand && this.evidence.upheld.has(rule.id) && !rule.mixesCalls) {
      if (lastStep.call!.call === script.at(-1)!.call) seen.obstacles.delete(lastStep.rule);
    }
    this.evidence.addObstacles(rule.id, seen.obstacles);
    if (seen.violations.some((violation) => seen.obstacles.has(violation.rule))) {
      this.evidence.tripped.add(rule.id);
    }
  }

  #takeNoteOf({ id, layer, judgedByAnyCall }: FullRule, seen: Observations): void {
    const { upheld, active } = this.evidence;
    for (const rule of seen.upheld) upheld.add(rule);
    for (const method of seen.active) {
      active.add(method);
      const isOperation = takes(method, 'amount') || takes(method, 'pin');
      if (judgedByAnyCall && isOperation && METHODS[method].layer === layer) upheld.add(id);
    }
    this.#demandsLogin ||= seen.demandsLogin;
  }

  async #record(id: string, violation: Violation): Promise<void> {
    const { evidence } = this;
    const known = faultOf(id, evidence)?.violation;
    if (!known || COSTS[violation.harm] > COSTS[known.harm]) {
      const source = await replay(id, violation, evidence);
      if (source?.discovery) await this.#record(source.rule, source.discovery);
      evidence.addViolation(id, { ...violation, handedOnFrom: source?.rule });
      if (!source) await this.#workAround(id, violation);
    }
    if (isBreakdown(violation)) this.#setting.brokenDown.add(violation.rule).add(id);
  }

  async #workAround(id: string, violation: Violation): Promise<void> {
    const { workaround } = this.evidence.rules.get(id)!;
    if (!workaround || this.#workedAround.has(id)) return;
    this.#workedAround.add(id);
    this.#setting = { ...this.#setting, ...(await workaround(violation, this.#setting)) };
  }
}
