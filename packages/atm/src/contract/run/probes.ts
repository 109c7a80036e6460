// Small experiments, made only once a fault is known, to find a way round it. They judge nothing.
import { givenPin, isWellFormed } from '../oracle/pins.js';
import { isObject, LiveObjects, type Ref, valueOf } from './objects.js';
import type { Setting } from './setting.js';

const ACCOUNT: Ref = { kind: 'account', id: 0 };
/** A search of all PINs of four digits takes about as many calls as a whole run. */
const SEARCHED_DIGITS = 4;

/** Ends a probe at a hang or a crash, which is too costly to provoke again. */
class GivenUp extends Error {}

class Probe {
  #objects: LiveObjects;

  constructor(private readonly setting: Setting) {
    this.#objects = new LiveObjects(setting.harness);
  }

  get threw(): boolean {
    return this.#objects.lines.at(-1)!.reply.ended === 'threw';
  }

  /** Starts afresh with these objects, numbered from 0 within each kind. */
  async start(...kinds: ('account' | 'card')[]): Promise<void> {
    await this.end();
    this.#objects = new LiveObjects(this.setting.harness);
    for (const [index, kind] of kinds.entries()) {
      const reply = await this.#objects.create(kind, index - kinds.indexOf(kind));
      if (!isObject(valueOf(reply))) throw new GivenUp();
    }
  }

  async end(): Promise<void> {
    if (this.#objects.lines.length > 0) await this.setting.harness.endCase();
  }

  async ask(...request: Parameters<LiveObjects['ask']>): Promise<unknown> {
    const answer = await this.#objects.ask(...request);
    if (this.#objects.hasBrokenDown) throw new GivenUp();
    return answer;
  }
}

async function probing<T>(
  setting: Setting,
  run: (probe: Probe) => Promise<T>,
): Promise<T | undefined> {
  const probe = new Probe(setting);
  const found = await run(probe).catch((error: unknown) => {
    if (error instanceof GivenUp) return undefined;
    throw error;
  });
  await probe.end();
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

/** How to get a card whose PIN is known, when the usual way has failed. */
export const findPinWay = (setting: Setting) =>
  probing(setting, async (probe): Promise<PinWay | undefined> => {
    const { terms, pinSource, firstPin } = setting;
    const given = givenPin(terms);
    const newCard = async (initialised: boolean) => {
      await probe.start('card');
      if (initialised) await probe.ask(0, 'card.init', given, given);
    };
    const takes = async (pin: string, initialised = false) => {
      await newCard(initialised);
      return Boolean(await probe.ask(0, 'card.pin-check', pin));
    };
    const byInit = pinSource.by === 'init';
    if (await takes(firstPin, byInit)) return { pinSource, firstPin };
    const usualButUnreadable = { pinSource, firstPin, unreadablePins: true };
    const strangers = ['5', '6'].map((digit) => digit.repeat(terms.pinLength));
    if ((await takes(strangers[0]!, byInit)) && (await takes(strangers[1]!, byInit))) {
      return usualButUnreadable;
    }

    let malformed: string | undefined;
    for (const pin of likelyPins(setting)) {
      if (typeof pin === 'string' && (await takes(pin))) {
        if (isWellFormed(pin, terms)) return { pinSource: { by: 'default' }, firstPin: pin };
        malformed ??= pin;
      }
      await newCard(false);
      await probe.ask(0, 'card.pin-change', pin, given, given);
      if (await probe.ask(0, 'card.pin-check', given)) {
        return { pinSource: { by: 'change', from: pin }, firstPin: given };
      }
    }
    if (malformed !== undefined) return { pinSource: { by: 'default' }, firstPin: malformed };

    await newCard(byInit);
    const other = strangers[0]!;
    if ((await probe.ask(0, 'card.pin-change', firstPin, other, other)) === true) {
      return usualButUnreadable;
    }
    const found = await searchPin(probe);
    // A PIN that is drawn for each card is of no use on the next one.
    if (found === undefined || !(await takes(found)) || !(await takes(found))) return undefined;
    return { pinSource: { by: 'default' }, firstPin: found };
  });
