import type { Terms } from '../../assignment/terms.js';
import { type Factories, missingFunctions } from '../implementation.js';
import { METHODS, methodsOf, takes } from '../methods.js';
import { givenPin, harmlessStrikes } from '../oracle/pins.js';
import type { Demand } from '../oracle/state.js';
import { defineRules, type FullRule } from '../rules/all.js';
import { scriptsOf, type Traits } from '../rules/definition.js';
import { isObject, valueOf } from '../run/objects.js';
import { runScript } from '../run/run-script.js';
import { ScriptRun } from '../run/script-run.js';
import type { Setting } from '../run/setting.js';
import { isBreakdown, type Observations, type Violation } from '../run/violation.js';
import type { Call } from '../script.js';
import { Evidence } from './evidence.js';
import { excuseFor } from './excuses.js';

import { afterBasicRule, workAround } from './workarounds.js';

/** More would add nothing but calls, however late a card locks. */
const MOST_STRIKES = 2;

/**
 * Layer by layer, each basic rule before the cases that rest on it. Edge rules come after all core
 * rules, since NaN in a static field stays there.
 */
function inOrderOfRunning(rules: readonly FullRule[]): FullRule[] {
  const round = ({ tier, runsLate }: FullRule) => (tier === 'edge' ? 2 : Number(runsLate ?? 0));
  const ordered = rules.toSorted((a, b) => round(a) - round(b));
  // A card's two basic rules on money are weighed together, before any other of either.
  const [withdraw] = ordered.splice(
    ordered.findIndex(({ id }) => id === 'card.withdraw'),
    1,
  );
  return ordered.flatMap((rule) => (rule.id === 'card.deposit' ? [rule, withdraw!] : [rule]));
}

/** One run of the contract: runs each rule's scripts, going round the faults as they are found. */
export class ContractRun {
  readonly evidence: Evidence;
  readonly traits: Traits;
  readonly #brokenDown = new Set<string>();
  #setting: Setting;

  constructor(
    factories: Factories,
    terms: Terms,
    private readonly seed: number,
    teardown?: () => unknown,
  ) {
    const rules = defineRules(terms);
    this.evidence = new Evidence(rules);
    this.traits = {
      edition: 1,
      hasStringIdentity: factories.copyPin !== undefined,
      demandsLogin: false,
    };
    this.#setting = {
      factories,
      teardown,
      terms,
      firstPin: terms.defaultPin,
      pinSource: { by: 'default' },
      trustedStrikes: Math.min(MOST_STRIKES, harmlessStrikes(terms)),
      sharesBalance: false,
      edgeRules: new Set(rules.filter(({ tier }) => tier === 'edge').map(({ id }) => id)),
      brokenDown: this.#brokenDown,
      unusable: new Map(),
      servedWithoutLogin: new Set(),
    };
  }

  async run(): Promise<void> {
    await this.#findEdition();
    for (const rule of inOrderOfRunning([...this.evidence.rules.values()])) {
      if (rule.notApplicable?.(this.traits)) continue;
      await this.#runRule(rule);
      if (rule.id === rule.method) {
        this.#setting = await afterBasicRule(rule.method, this.#setting, this.evidence);
      }
    }
  }

  /** A card that cannot be made fails `card.create`, even if the second try shows its edition. */
  async #findEdition(): Promise<void> {
    const run = new ScriptRun(this.#setting);
    let card = valueOf(await run.objects.create('card', 0));
    if (!isObject(card)) {
      run.note('card.create', 'object', 'useless');
      card = valueOf(await run.objects.create('card', 1));
      const [violation] = run.seen.violations as [Violation];
      this.evidence.violations.set(
        violation.rule,
        isObject(card) ? { ...violation, harm: 'breakdown' } : violation,
      );
      if (run.objects.hasBrokenDown) this.#brokenDown.add(violation.rule);
    }
    const added = methodsOf('card', 2).filter(({ since }) => since === 2);
    if (
      missingFunctions(
        card,
        added.map(({ name }) => name),
      ).length > 0
    )
      return;
    this.traits.edition = 2;
    const firstPin = givenPin(this.#setting.terms);
    this.#setting = { ...this.#setting, firstPin, pinSource: { by: 'init' } };
  }

  async #runRule(rule: FullRule): Promise<void> {
    const knownFault = rule.avoidsKnownFaults
      ? (call: Call, demand: Demand) => this.#knownFault(rule, call, demand)
      : undefined;
    for (const script of scriptsOf(rule, this.seed)) {
      if (this.#isPointless(rule)) return;
      const seen = await runScript(script, this.#setting, { knownFault });
      this.#takeNoteOf(rule, seen);
      for (const violation of seen.violations) await this.#record(rule, violation);
    }
  }

  /** A stub's other rules say nothing, and a hang is not provoked again. */
  #isPointless({ id, method }: FullRule): boolean {
    return (
      this.#brokenDown.has(id) ||
      (method !== undefined && this.#setting.unusable.get(method) === method)
    );
  }

  #knownFault(rule: FullRule, { call, unwatched }: Call, demand: Demand): string | undefined {
    // Others need the money, and go on from whatever arrives. The logins of a session are its point.
    if (demand.rule === 'account.deposit' || (call === 'atm.login' && unwatched)) return undefined;
    return [demand.rule, call].find((id) => id !== rule.id && this.evidence.isBroken(id));
  }

  #takeNoteOf({ id, layer, judgedByAnyCall }: FullRule, seen: Observations): void {
    const { upheld, active, obstacles } = this.evidence;
    for (const rule of seen.upheld) upheld.add(rule);
    for (const method of seen.active) {
      active.add(method);
      const isOperation = takes(method, 'amount') || takes(method, 'pin');
      if (judgedByAnyCall && isOperation && METHODS[method].layer === layer) upheld.add(id);
    }
    const { obstacle = id } = seen;
    if (obstacle !== id && !obstacles.has(id) && this.evidence.mayExcuse(obstacle, id)) {
      obstacles.set(id, obstacle);
    }
    this.traits.demandsLogin ||= seen.demandsLogin;
  }

  async #record(running: FullRule, violation: Violation): Promise<void> {
    const { evidence } = this;
    const isOwned = running.ownsFaults && violation.rule === violation.demand?.rule;
    const id = isOwned && !evidence.isBroken(violation.rule) ? running.id : violation.rule;
    if (evidence.isNews(id, violation)) {
      const isFirst = !evidence.violations.has(id);
      const excuse = await excuseFor(id, violation, evidence);
      if (!excuse) evidence.violations.set(id, violation);
      else if (!evidence.excuses.get(id)?.isHandedOn) evidence.excuses.set(id, excuse);
      if (!excuse && isFirst) this.#setting = await workAround(id, this.#setting, evidence);
    }
    if (id !== violation.rule && !evidence.obstacles.has(violation.rule)) {
      // Should it be in another script's way, this is the rule that answers for it.
      evidence.obstacles.set(violation.rule, id);
    }
    if (isBreakdown(violation)) this.#brokenDown.add(violation.rule).add(id);
  }
}
