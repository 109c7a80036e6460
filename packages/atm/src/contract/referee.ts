import { signatureOf } from './calls.js';
import type { Expected, Fault } from './fault.js';
import { type Demand, EMPTY_MODEL, type Model, ownAccount } from './oracle/model.js';
import type { Call, Script } from './script.js';
import type { Argument, Outcome, Ref, Stage } from './stage.js';

/** Ends a script whose objects can no longer be trusted. */
export class Halt extends Error {
  constructor(readonly rule: string) {
    super(rule);
  }
}

/** The floating-point error that a balance may carry. */
const HALF_A_GROSZ = 0.5;

function shows(outcome: Outcome, grosze: number): boolean {
  const value = valueOf(outcome);
  return typeof value === 'number' && Math.abs(value * 100 - grosze) < HALF_A_GROSZ;
}

export const valueOf = (outcome: Outcome): unknown =>
  outcome.ended === 'returned' ? outcome.value : undefined;

/** Ways to signal a refusal that are no claim about the balance. */
const isRefusalSignal = (value: unknown): boolean =>
  typeof value !== 'number' || [-1, 0, NaN].includes(value);

/** Input that only an edge rule brings must not fail a core rule. */
const isEdgeInput = ({ rule }: Demand): boolean =>
  /\.(exotic|not-finite|no-recipient|rounding|other-card|required)$/.test(rule);

function argumentsOf(call: Call): Argument[] {
  const args: Argument[] = [];
  for (const parameter of signatureOf(call.call).takes) {
    if (parameter === 'amount') args.push(call.amount);
    else if (parameter === 'pins')
      args.push(...call.pins.map((pin) => (call.copies ? { copyOf: pin! } : pin)));
    else args.push(call[parameter] === null ? null : { kind: parameter, id: call[parameter] });
  }
  return args;
}

/** Makes calls, and holds each result and the state of every object against the oracle's demand. */
export class Referee {
  model = EMPTY_MODEL;
  /** The first fault under each rule. */
  readonly faults = new Map<string, Fault>();
  /** The steps so far, and the state before the last of them. */
  position: { script: Script; before: Model } = { script: [], before: EMPTY_MODEL };

  constructor(private readonly stage: Stage) {}

  /** Notes a fault in the line at `index` that leaves the state right, so the script can go on. */
  note(rule: string, expected: Expected, index = this.stage.lines.length - 1): void {
    if (this.faults.has(rule)) return;
    const { lines, isAsync } = this.stage;
    this.faults.set(rule, {
      rule,
      expected,
      lines: lines.slice(0, index + 1),
      isAsync,
      ...this.position,
    });
  }

  halt(rule: string, expected: Expected, index?: number): never {
    this.note(rule, expected, index);
    throw new Halt(rule);
  }

  /** Makes one call, and moves the model on. */
  async judge(call: Call, demand: Demand, watched: boolean): Promise<void> {
    const { on, method, gives } = signatureOf(call.call);
    const index = this.stage.lines.length;
    const result: Ref | undefined = gives === 'account' ? { kind: 'found', id: index } : undefined;
    const target = { kind: on, id: call[on]! };
    const outcome = await this.stage.call({ target, method, args: argumentsOf(call), result });

    const states = this.#statesAfter(call, demand, outcome);
    if (call.call.endsWith('.balance')) this.#judgeBalance(call, outcome);
    const state =
      watched || states.length > 1
        ? await this.look(states, (ref) => this.#ruleFor(ref, call, demand))
        : states[0]!;
    this.model = state;
    if (on === 'account') this.#judgeReturnedBalance(call, demand, index);
  }

  /** Reads every balance and tries every PIN, and returns the one of `states` that holds. */
  async look(states: readonly Model[], ruleFor: (mismatch: Ref) => string): Promise<Model> {
    const readings: { ref: Ref; outcome: Outcome; index: number }[] = [];
    for (const id of states[0]!.account.keys()) {
      const ref: Ref = { kind: 'account', id };
      const outcome = await this.#read(ref, 'accountStatus', []);
      readings.push({ ref, outcome, index: this.stage.lines.length - 1 });
      if (outcome.ended === 'broke-down') this.halt(ruleFor(ref), 'a number');
      if (outcome.ended === 'returned' && typeof outcome.value !== 'number') {
        this.halt('account.types', 'a number');
      }
    }
    const groszeIn = (state: Model, { id }: Ref) => state.account.get(id)!.grosze;
    const wrongIn = (state: Model) =>
      readings.filter(({ ref, outcome }) => !shows(outcome, groszeIn(state, ref)));

    const state = states.find((candidate) => wrongIn(candidate).length === 0);
    if (!state) {
      const wrong = wrongIn(states[0]!);
      // Money that went astray is best shown where it turned up.
      const { ref, index } =
        wrong.find(({ ref }) => ruleFor(ref).endsWith('.independent')) ?? wrong[0]!;
      this.halt(ruleFor(ref), { value: Math.round(groszeIn(states[0]!, ref) * 10) / 1000 }, index);
    }
    for (const [id, { pin }] of state.card) {
      if (pin !== undefined && !(await this.hasPin(id, pin))) {
        this.halt(ruleFor({ kind: 'card', id }), { value: true });
      }
    }
    return state;
  }

  async hasPin(card: number, pin: string): Promise<boolean> {
    return Boolean(valueOf(await this.#read({ kind: 'card', id: card }, 'isPinValid', [pin])));
  }

  #read(target: Ref, method: string, args: Argument[]): Promise<Outcome> {
    return this.stage.call({ target, method, args, isLook: true });
  }

  #balance(call: Call): number {
    return this.model.account.get(call.account!)!.grosze;
  }

  #judgeBalance(call: Call, outcome: Outcome): void {
    const grosze = this.#balance(call);
    if (!shows(outcome, grosze)) this.halt(call.call, { value: grosze / 100 });
  }

  #judgeReturnedBalance(call: Call, demand: Demand, index: number): void {
    const { outcome } = this.stage.lines[index]!;
    const grosze = this.#balance(call);
    if (outcome.ended !== 'returned' || shows(outcome, grosze)) return;
    const ifRefused = demand.refused?.account.get(call.account!)!.grosze ?? NaN;
    if (Math.abs(ifRefused - grosze) < HALF_A_GROSZ && isRefusalSignal(outcome.value)) {
      this.note('account.refusal', { value: grosze / 100 }, index);
    } else if (isEdgeInput(demand)) this.note(demand.rule, { value: grosze / 100 }, index);
    else if (typeof outcome.value !== 'number') this.note('account.types', 'a number', index);
    else this.note(`${call.call}.result`, { value: grosze / 100 }, index);
  }

  /** The states that the demand allows and that the call's answer does not rule out. */
  #statesAfter(call: Call, demand: Demand, outcome: Outcome): readonly Model[] {
    const { on, gives } = signatureOf(call.call);
    const refused = demand.refused ? [demand.refused] : [];
    const mustRefuse = demand.accepted.length === 0;
    const success = gives === 'boolean' ? { value: true } : 'no exception';
    if (outcome.ended === 'broke-down') this.halt(demand.rule, 'an answer');

    const answer = outcome.ended === 'returned' ? outcome.value : false;
    const isAnswer =
      outcome.ended === 'threw' || (gives === 'boolean' && typeof answer === 'boolean');
    if (!isAnswer) {
      if (gives === 'boolean')
        this.note(isEdgeInput(demand) ? demand.rule : `${on}.types`, 'a boolean');
      return [...demand.accepted, ...refused];
    }
    const states = answer ? demand.accepted : refused;
    return states.length > 0 ? states : this.halt(demand.rule, mustRefuse ? 'a refusal' : success);
  }

  /** An ordinary call that changes a bystander breaks its layer's rule of independence. */
  #ruleFor(mismatch: Ref, call: Call, demand: Demand): string {
    const { on, takes } = signatureOf(call.call);
    const involved =
      mismatch.kind === 'card'
        ? on !== 'account' && mismatch.id === call.card
        : mismatch.id === ownAccount(this.model, call) ||
          (takes.includes('account') && mismatch.id === call.account);
    return involved || demand.rule !== call.call ? demand.rule : `${on}.independent`;
  }
}
