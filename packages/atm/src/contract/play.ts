import { signatureOf } from './calls.js';
import type { Fault } from './fault.js';
import { demandOf } from './oracle/demand.js';
import { type Model, ownAccount, resolve, update } from './oracle/model.js';
import { moneyDemand } from './oracle/money.js';
import { Halt, Referee, valueOf } from './referee.js';
import type { Layer } from './report.js';
import { CURRENT_PIN, FIRST_PIN, fund, type Script, type Step, step } from './script.js';
import { Stage } from './stage.js';
import type { Subject } from './subject.js';

/** What one script showed. */
export interface Performance {
  faults: Fault[];
  /** The rule that ended the script early. */
  haltedBy?: string;
  /** The rules that its calls came under. */
  exercised: ReadonlySet<string>;
}

/** What a script is played on. */
export interface Setting {
  subject: Subject;
  /** Rules under which the implementation hung or crashed. Their calls are not made again. */
  brokenDown: ReadonlySet<string>;
  /** Looks at the state only during the last step, as a reader who runs the calls would. */
  looksOnlyAtEnd?: boolean;
}

const DEFAULT_PIN = 'card.default-pin';
const isObject = (value: unknown): boolean => Object(value) === value;

class Player {
  readonly exercised = new Set<string>();
  readonly referee: Referee;
  readonly #stage: Stage;
  #watched = true;

  constructor(private readonly setting: Setting) {
    this.#stage = new Stage(setting.subject.factories);
    this.referee = new Referee(this.#stage);
  }

  get #model(): Model {
    return this.referee.model;
  }

  async play(script: Script): Promise<void> {
    for (const [index, next] of script.entries()) {
      this.referee.position = { script: script.slice(0, index + 1), before: this.#model };
      this.#watched = !this.setting.looksOnlyAtEnd || index === script.length - 1;
      await this.#createFor(next);
      await this.#take(next);
    }
  }

  async #take(next: Step): Promise<void> {
    const { on, takes } = signatureOf(next.call);
    const needsPin = next.call !== 'card.init' && (on === 'atm' || takes.includes('pins'));
    const card = this.#model.card.get(next.card);
    if (needsPin && card!.pin === undefined && !card!.refusedInit) throw new Halt(DEFAULT_PIN);

    if (on === 'atm' && next.call !== 'atm.login' && !next.withoutLogin) {
      // A session may end after any call, so nothing comes between the login and the operation.
      const { atm, card } = next;
      await this.#take(step('atm.login', { atm, card, pins: [CURRENT_PIN], unwatched: true }));
    }
    const call = resolve(this.#model, next, this.setting.subject.firstPin);
    const demand = demandOf(this.#model, call);
    if (!demand) return;
    this.#enter(demand.rule);
    const index = this.#stage.lines.length;
    await this.referee.judge(call, demand, this.#watched && !next.unwatched);
    if (next.call === 'card.get-account') await this.#payIntoFoundAccount(next, index);
  }

  /** The account may come in a new wrapper, so it is known by where a deposit goes. */
  async #payIntoFoundAccount(next: Step, index: number): Promise<void> {
    const { result, outcome } = this.#stage.lines[index]!;
    if (!isObject(valueOf(outcome))) this.referee.halt(next.call, 'an object', index);
    const deposit = resolve(this.#model, fund(1, ownAccount(this.#model, next)), '');
    const paid = await this.#stage.call({ target: result!, method: 'depositFunds', args: [1] });
    if (paid.ended !== 'returned') this.referee.halt(next.call, 'no exception');
    const { accepted } = moneyDemand(this.#model, deposit)!;
    this.referee.model = await this.referee.look(accepted, () => next.call);
  }

  #enter(rule: string): void {
    if (this.setting.brokenDown.has(rule)) throw new Halt(rule);
    this.exercised.add(rule);
  }

  async #createFor(next: Step): Promise<void> {
    const { on, takes } = signatureOf(next.call);
    const isNew = (layer: Layer, id: number | null): id is number =>
      id !== null && !this.#model[layer].has(id);
    const namesAccount =
      on === 'account' || (takes.includes('account') && next.call !== 'atm.balance');
    if (namesAccount && isNew('account', next.account)) await this.#createAccount(next.account);
    if (on !== 'account' && isNew('card', next.card)) await this.#createCard(next);
    if (on === 'atm' && isNew('atm', next.atm)) {
      await this.#create('atm', next.atm);
      this.referee.model = update(this.#model, 'atm', next.atm, { refusedWithoutLogin: [] });
    }
  }

  async #create(layer: Layer, id: number): Promise<void> {
    const rule = `${layer}.create`;
    this.#enter(rule);
    if (!isObject(valueOf(await this.#stage.create(layer, id))))
      this.referee.halt(rule, 'an object');
  }

  async #createAccount(id: number): Promise<void> {
    const rule = this.#model.account.size === 0 ? 'account.empty' : 'account.independent';
    this.#enter(rule);
    await this.#create('account', id);
    this.referee.model = update(this.#model, 'account', id, { grosze: 0, rounded: false });
    if (this.#watched) await this.referee.look([this.#model], () => rule);
  }

  async #createCard({ call, card }: Step): Promise<void> {
    const { secondEdition, firstPin } = this.setting.subject;
    const othersHavePins = [...this.#model.card.values()].some(({ pin }) => pin !== undefined);
    await this.#create('card', card);
    this.referee.model = update(this.#model, 'card', card, { strikes: 0 });
    if (call === 'card.init') return;
    if (secondEdition) return this.#take(step('card.init', { card, pins: [FIRST_PIN, FIRST_PIN] }));

    // A card with another first PIN can still show what it does with money.
    if (this.setting.brokenDown.has(DEFAULT_PIN)) return;
    if (this.#watched && !othersHavePins && !(await this.referee.hasPin(card, firstPin))) {
      this.referee.note(DEFAULT_PIN, { value: true });
      if (this.#stage.lines.at(-1)!.outcome.ended === 'broke-down') throw new Halt(DEFAULT_PIN);
      return;
    }
    this.referee.model = update(this.#model, 'card', card, { pin: firstPin });
    if (this.#watched && othersHavePins)
      await this.referee.look([this.#model], () => 'card.independent');
  }
}

/** Plays a script on new objects, checking every call and, after it, every object. */
export async function play(script: Script, setting: Setting): Promise<Performance> {
  const player = new Player(setting);
  const haltedBy = await player.play(script).catch((error: unknown) => {
    if (error instanceof Halt) return error.rule;
    throw error;
  });
  const { referee, exercised } = player;
  return { faults: [...referee.faults.values()], exercised, haltedBy: haltedBy ?? undefined };
}
