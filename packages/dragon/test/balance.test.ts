import fc from 'fast-check';
import { expect, test } from 'vitest';
import { balance, KNOBS, odds, rollRange, shiftRoll } from '../src/index.js';
import { anySetup, refusal, runs, slowTest, SPECIFIED } from './setups.js';

function turned(setup, knob, change) {
  const [side, stat] = knob.split('-');
  const turn = (creature) => {
    const [min, max] = rollRange(creature[stat]);
    const lowest = stat === 'hp' ? 1 - min : -Math.max(0, max);
    return { ...creature, [stat]: shiftRoll(creature[stat], Math.max(change, lowest)) };
  };
  return side === 'hero'
    ? { ...setup, heroes: setup.heroes.map(turn) }
    : { ...setup, dragon: turn(setup.dragon) };
}

test('the change is the one that trying each in turn finds first', () => {
  const FAR = 25;
  const changes = [0, ...Array.from({ length: FAR }, (_, i) => [i + 1, -i - 1]).flat()];
  const anyChance = fc.constantFrom(0.1234, 0.5432, 0.8765);
  const small = anySetup({ hp: 6, damage: 8, heroes: 2 });
  fc.assert(
    fc.property(small, fc.constantFrom(...KNOBS), anyChance, (setup, knob, chance) => {
      const untouched = structuredClone(setup);
      const found = balance(setup, { knob, chance });
      expect(setup).toEqual(untouched);

      const below = odds(setup).heroWins < chance;
      const crosses = (changed) => odds(changed).heroWins < chance !== below;
      const change = changes.find((change) => crosses(turned(setup, knob, change)));
      if (change === undefined) {
        expect(Math.abs(found?.change ?? Infinity)).toBeGreaterThan(FAR);
      } else {
        const changed = turned(setup, knob, change);
        expect(found).toEqual({ change, setup: changed, heroWins: odds(changed).heroWins });
      }
    }),
    runs(80),
  );
});

test('the specified duel is made fair by four of the six knobs', () => {
  const changes = KNOBS.map((knob) => [knob, balance(SPECIFIED, { knob })?.change]);
  expect(Object.fromEntries(changes)).toEqual({
    'hero-hp': 100,
    'hero-damage': 16,
    'hero-armor': 9,
    'dragon-hp': undefined,
    'dragon-damage': -9,
    'dragon-armor': undefined,
  });
  expect(balance(SPECIFIED, { knob: 'hero-hp' }).setup).toEqual({
    dragon: { name: 'Wawelski' },
    hero: { name: 'Twardowski', hp: [125, 175] },
  });
});

test.each([0.3, 0.3 + 1e-14, 0.3 - 1e-14])(
  'a chance that is met but for rounding is met',
  (chance) => {
    const setup = { dragon: { hp: 8, damage: 1 }, hero: { hp: 1, damage: [1, 10] }, first: 'hero' };
    expect(balance(setup, { knob: 'hero-damage', chance }).change).toBe(0);
  },
);

test.each([
  ['hero-damage', { dragon: { armor: 12 }, hero: { hp: 900 } }],
  ['dragon-armor', { dragon: { armor: 12 }, hero: { hp: 900 } }],
  ['dragon-damage', { dragon: {}, hero: { armor: 20 } }],
  ['hero-armor', { dragon: {}, hero: { armor: 20 } }],
])('%s helps a side that can do no damage', (helpful, setup) => {
  expect(balance(setup, { knob: helpful })).not.toBeNull();
  expect(balance(setup, { knob: 'hero-hp' })).toBeNull();
  expect(balance(setup, { knob: 'dragon-hp' })).toBeNull();
});

slowTest('a knob turns as far as the limit, and no further', () => {
  const dragon = { hp: 100_000, damage: 99_999 };
  const change = (knob, hero) => balance({ dragon, hero }, { knob })?.change;
  expect(change('hero-hp', { hp: 99_990, damage: 100_000 })).toBe(10);
  expect(change('hero-hp', { hp: 99_990, damage: 99_999 })).toBeUndefined();
  expect(change('hero-damage', { hp: 100_000, damage: 99_990 })).toBe(10);
  expect(change('hero-damage', { hp: 1, damage: 99_990 })).toBeUndefined();
  expect(change('hero-armor', { hp: 1, damage: 100_000, armor: 99_990 })).toBe(9);
});

slowTest('a try that is too long to work out hides no answer short of it', () => {
  // Each point of armour makes the dragon's hit rarer, and the hero's is 1 in 100,000.
  const dragon = { hp: 1, damage: '5d10-35' };
  const setup = { dragon, hero: { hp: 1, damage: '5d10-49' } };
  const search = (chance) => balance(setup, { knob: 'hero-armor', chance });
  const withArmor = (armor) => () => odds({ dragon, hero: { ...setup.hero, armor } });
  expect(refusal(withArmor(12))).toMatch(/^limit-exceeded/);
  expect(search(withArmor(9)().heroWins).change).toBe(9);
  expect(refusal(() => search(0.3))).toMatch(/^limit-exceeded/);
});

test.each([
  [undefined, 'the options must be an object, not undefined'],
  [{ knob: 'hp' }, `knob must be one of ${KNOBS.join(', ')}, not "hp"`],
  [{ knob: 'hero-hp', chance: '50%' }, 'chance must be a number, not "50%"'],
  [{ knob: 'hero-hp', chance: 0 }, 'chance must be above 0 and below 1, not 0'],
  [{ knob: 'hero-hp', chance: 1 }, 'chance must be above 0 and below 1, not 1'],
])('the options %j are refused', (options, message) => {
  expect(refusal(() => balance(SPECIFIED, options))).toBe(`invalid-argument: ${message}`);
});

test('a knob still turns for a party when one hero is harmless, or at the end of it', () => {
  const heroes = [{ armor: 9, damage: [10, 20] }, { damage: 0 }];
  const setup = { dragon: {}, heroes };
  expect(balance(setup, { knob: 'dragon-hp' }).change).toBeGreaterThan(0);
  const found = balance(setup, { knob: 'hero-armor' });
  expect(found.setup.heroes.map(({ armor }) => armor)).toEqual([9 + found.change, 0]);
});
