// Small experiments, made only once a fault is known, to find a way round it. They judge nothing.
import type { Terms } from '../../assignment/terms.js';
import { givenPin, isWellFormed } from '../oracle/pins.js';
import { type Argument, isObject, LiveObjects, type Ref, valueOf } from './objects.js';
import type { Setting } from './setting.js';

const ACCOUNT: Ref = { kind: 'account', id: 0 };
/** A search of all PINs of four digits takes about as many calls as a whole run. */
const SEARCHED_DIGITS = 4;

/** PINs that no new card is likely to have. */
const strangersTo = ({ pinLength }: Terms) => ['5', '6'].map((digit) => digit.repeat(pinLength));

/** Ends a probe at a hang or a crash, which is too costly to provoke again. */
class GivenUp extends Error {}

class Probe {
  #objects: LiveObjects;

  constructor(readonly setting: Setting) {
    this.#objects = new LiveObjects(setting.harness);
  }

  get threw(): boolean {
    return this.#objects.lines.at(-1)!.reply.ended === 'threw';
  }

  /** Starts afresh with these objects, numbered from 0 within each kind. */
  async start(...kinds: ('account' | 'card')[]): Promise<void> {
    await this.setting.harness.endCase();
    this.#objects = new LiveObjects(this.setting.harness);
    for (const [index, kind] of kinds.entries()) {
      const reply = await this.#objects.create(kind, index - kinds.indexOf(kind));
      if (!isObject(valueOf(reply))) throw new GivenUp();
    }
  }

  async ask(...request: Parameters<LiveObjects['ask']>): Promise<unknown> {
    const answer = await this.#objects.ask(...request);
    if (this.#objects.hasBrokenDown) throw new GivenUp();
    return answer;
  }

  /** Whether the check of a new card takes this PIN. */
  async takes(pin: string, mayInit = true): Promise<boolean> {
    await this.#startCard(mayInit);
    return Boolean(await this.ask(0, 'card.pin-check', pin));
  }

  /** Whether a new card says true to a change from this PIN. */
  async changesFrom(pin: Argument, mayInit = true): Promise<boolean> {
    const [other] = strangersTo(this.setting.terms);
    await this.#startCard(mayInit);
    return (await this.ask(0, 'card.pin-change', pin, other, other)) === true;
  }

  async #startCard(mayInit: boolean): Promise<void> {
    const { pinSource, firstPin } = this.setting;
    await this.start('card');
    if (mayInit && pinSource.by === 'init') await this.ask(0, 'card.init', firstPin, firstPin);
  }
}

async function probing<T>(
  setting: Setting,
  run: (probe: Probe) => Promise<T>,
): Promise<T | undefined> {
  const found = await run(new Probe(setting)).catch((error: unknown) => {
    if (error instanceof GivenUp) return undefined;
    throw error;
  });
  await setting.harness.endCase();
  return found;
}

/** Whether a deposit into one account is the balance of another as well. */
export const hasOneBalance = (setting: Setting) =>
  probing(setting, async (probe) => {
    await probe.start('account', 'account');
    const before = await probe.ask(0, 'account.balance');
    await probe.ask(1, 'account.deposit', 7);
    const after = await probe.ask(0, 'account.balance');
    return after !== before && after === (await probe.ask(1, 'account.balance'));
  });

/** Whether a card keeps its money to itself: it pays out what it took in, but its account stays. */
export const hasOwnPurse = (setting: Setting) =>
  probing(setting, async (probe) => {
    await probe.start('account', 'card');
    const { pinSource, firstPin } = setting;
    if (pinSource.by === 'init') await probe.ask(0, 'card.init', firstPin, firstPin);
    await probe.ask(0, 'card.link', ACCOUNT);
    const paysFromNothing = await probe.ask(0, 'card.withdraw', setting.terms.overdraft + 1);
    const before = await probe.ask(0, 'account.balance');
    await probe.ask(0, 'card.deposit', 1);
    const after = await probe.ask(0, 'account.balance');
    const pays = await probe.ask(0, 'card.withdraw', setting.terms.overdraft + 1);
    return paysFromNothing !== true && pays === true && after === before;
  });

type PinWay = Pick<Setting, 'pinSource' | 'firstPin' | 'unreadablePins'>;

/** What students leave in a new card when they do not set the default PIN. */
function likelyPins({ terms }: Setting): (string | null | undefined)[] {
  const ofLength = (length: number) => ['0', '1', '9'].map((digit) => digit.repeat(length));
  const counting = '123456789012'.slice(0, terms.pinLength);
  const pins = [terms.defaultPin, counting, ...ofLength(terms.pinLength), '1234', ...ofLength(4)];
  return [...new Set([...pins, '', null, undefined, '0', '000', '00000'])];
}

async function searchPin(probe: Probe): Promise<string | undefined> {
  await probe.start('card');
  for (let number = 0; number < 10 ** SEARCHED_DIGITS; number++) {
    const pin = String(number).padStart(SEARCHED_DIGITS, '0');
    if (await probe.ask(0, 'card.pin-check', pin)) return pin;
    if (probe.threw) return undefined;
  }
  return undefined;
}

/** If the check takes any PIN, how to get a card whose PIN is known without asking it. */
async function wayPastCheck(probe: Probe): Promise<PinWay | undefined> {
  const { terms, pinSource, firstPin } = probe.setting;
  for (const stranger of strangersTo(terms)) if (!(await probe.takes(stranger))) return undefined;
  const usual = { pinSource, firstPin, unreadablePins: true };
  if (await probe.changesFrom(firstPin)) return usual;
  for (const from of likelyPins(probe.setting)) {
    if (await probe.changesFrom(from, false)) {
      return { ...usual, pinSource: { by: 'change', from }, firstPin: givenPin(terms) };
    }
  }
  return usual;
}

export const findWayPastCheck = (setting: Setting) => probing(setting, wayPastCheck);

/** How to get a card whose PIN is known, when the usual way has failed. */
export const findPinWay = (setting: Setting) =>
  probing(setting, async (probe): Promise<PinWay | undefined> => {
    const { terms, pinSource, firstPin } = setting;
    if (await probe.takes(firstPin)) return { pinSource, firstPin };
    const way = await wayPastCheck(probe);
    if (way) return way;

    const given = givenPin(terms);
    let malformed: string | undefined;
    for (const pin of likelyPins(setting)) {
      if (typeof pin === 'string' && (await probe.takes(pin, false))) {
        if (isWellFormed(pin, terms)) return { pinSource: { by: 'default' }, firstPin: pin };
        malformed ??= pin;
      }
      await probe.start('card');
      await probe.ask(0, 'card.pin-change', pin, given, given);
      if (await probe.ask(0, 'card.pin-check', given)) {
        return { pinSource: { by: 'change', from: pin }, firstPin: given };
      }
    }
    if (malformed !== undefined) return { pinSource: { by: 'default' }, firstPin: malformed };

    if (await probe.changesFrom(firstPin)) return { pinSource, firstPin, unreadablePins: true };
    const found = await searchPin(probe);
    // A PIN that is drawn for each card is of no use on the next one.
    const isLasting =
      found && (await probe.takes(found, false)) && (await probe.takes(found, false));
    return isLasting ? { pinSource: { by: 'default' }, firstPin: found } : undefined;
  });
