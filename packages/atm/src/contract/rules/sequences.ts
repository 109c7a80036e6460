import type { Terms } from '../../assignment/terms.js';
import { changesPin, type Layer, LAYERS, type MethodId, METHODS } from '../methods.js';
import { type Amount, CURRENT_PIN, fund, link, type Script, type Step, step } from '../script.js';
import type { Definition } from './definition.js';
import { belowLimit } from './money-cases.js';
import { type Random, times } from './random.js';

const OBJECTS = {
  account: 'accounts',
  card: 'cards and accounts',
  atm: 'ATMs, cards and accounts',
};
const SEQUENCES = { account: 3, card: 4, atm: 6 };
const STEPS = 30;
/** Longer than any daily count or history that an implementation is likely to keep. */
const LONG_RUN = 120;

function anyAmount(random: Random): Amount {
  const roll = random.integer(1, 11);
  if (roll <= 6) return random.amount(100);
  return roll <= 9 ? random.integer(-20, 200) : { fundsPlus: random.pick([0, 0.01, -0.01, 5]) };
}

/** Mostly the layer's own methods, and now and then any from it or below. */
function anyMethod(layer: Layer, random: Random): MethodId {
  const layers = Object.keys(LAYERS);
  const from = random.integer(1, 4) <= 3 ? [layer] : layers.slice(0, layers.indexOf(layer) + 1);
  const ids = Object.keys(METHODS) as MethodId[];
  return random.pick(
    ids.filter((id) => METHODS[id].since === 1 && from.includes(METHODS[id].layer)),
  );
}

function anyStep(layer: Layer, { pinLength }: Terms, random: Random): Step {
  const call = anyMethod(layer, random);
  const anyPin = () => random.digits(pinLength);
  const shown = random.integer(1, 4) <= 3 ? CURRENT_PIN : anyPin();
  const pin = anyPin();
  return step(call, {
    amount: anyAmount(random),
    pins: changesPin(call) ? [shown, pin, random.pick([pin, anyPin()])] : [shown],
    account: random.integer(0, 2),
    card: random.integer(0, 2),
    atm: random.integer(0, 1),
  });
}

function longRun(layer: Layer, terms: Terms): Script {
  const amount = layer === 'atm' ? belowLimit(250.01, terms) : 250.01;
  const steps = times(LONG_RUN, (index) =>
    index % 2 === 0
      ? step(`${layer}.deposit`, { amount: 300 + index })
      : step(`${layer}.withdraw`, { amount }),
  );
  return layer === 'account' ? steps : [link(), ...steps];
}

/** Random calls over three accounts, three cards and two ATMs, and one long run on one account. */
function sequences(layer: Layer, terms: Terms, random: Random): Script[] {
  const start = [fund(500), fund(300, 1), ...(layer === 'account' ? [] : [link(), link(1, 1)])];
  const anySteps = () => times(STEPS, () => anyStep(layer, terms, random));
  return [...times(SEQUENCES[layer], () => [...start, ...anySteps()]), longRun(layer, terms)];
}

/** `account.sequences`, `card.sequences` or `atm.sequences`. */
export const sequenceRule = (layer: Layer, terms: Terms): Definition => ({
  id: `${layer}.sequences`,
  description: `The rules still hold over long runs of calls on several ${OBJECTS[layer]}.`,
  scripts: (random) => sequences(layer, terms, random),
  mixesCalls: true,
  judgedByAnyCall: true,
  ownsFaults: true,
});
