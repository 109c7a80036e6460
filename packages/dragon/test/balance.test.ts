import fc from 'fast-check';
import { expect, test } from 'vitest';
import { balance, KNOBS, odds } from '../src/index.js';
import { anySetup, refusal, PARTY, runs, slowTest, SPECIFIED, turned } from './setups.js';

test('the change is the one that trying each in turn finds first', () => {
  const FAR = 12;
  const changes = [0, ...Array.from({ length: FAR }, (_, i) => [i + 1, -i - 1]).flat()];
  const anyChance = fc.constantFrom(0.1234, 0.5432, 0.8765);
  const small = anySetup({ hp: 6, damage: 8, heroes: 2, dragons: 2 });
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
        const chanceAt = (amount) => odds(turned(setup, knob, amount)).heroWins;
        expect(found.change).toBe(change);
        for (const each of [found, found.nearest]) {
          expect(each.heroWins).toBeCloseTo(chanceAt(each.change), 12);
          expect(each.heroWins).toBe(odds(each.setup).heroWins);
        }
        const [past, short] = [change, change - Math.sign(change)].map((amount) =>
          Math.abs(chanceAt(amount) - chance),
        );
        expect(Math.abs(found.nearest.heroWins - chance)).toBeCloseTo(Math.min(past, short), 11);
      }
    }),
    runs(40),
  );
});

test('the specified duel is made fair by five knobs', () => {
  const changes = KNOBS.map((knob) => [knob, balance(SPECIFIED, { knob })?.change]);
  expect(Object.fromEntries(changes)).toEqual({
    'hero-hp': 100,
    'hero-damage': 16,
    'hero-armor': 9,
    'dragon-hp': -52,
    'dragon-damage': -9,
    'dragon-armor': undefined,
  });
  expect(balance(SPECIFIED, { knob: 'hero-hp' }).setup).toEqual({
    dragon: { name: 'Wawelski' },
    hero: { name: 'Twardowski', hp: [125, 175] },
  });
});

test.each(['hero-hp', 'hero-damage', 'hero-armor', 'dragon-hp', 'dragon-damage'])(
  'balancing the nearest set-up by %s again leaves it as it is',
  (knob) => {
    const { nearest } = balance(SPECIFIED, { knob });
    expect(balance(nearest.setup, { knob }).nearest.change).toBe(0);
  },
);

test('rolls to hit and armour classes turn where somebody rolls to hit', () => {
  const setup = { ...PARTY, heroes: [{ ...PARTY.heroes[0], hp: 10 }] };
  const chance = odds(setup).heroWins - 0.06;
  const search = (knob) => balance(setup, { knob, chance });
  expect(search('hero-to-hit').change).toBeLessThan(0);
  expect(search('dragon-to-hit').change).toBe(-search('hero-armor-class').change);
  expect(search('dragon-armor-class').change).toBe(-search('hero-to-hit').change);
});

slowTest('six warriors need 18 more armour against a great dragon', () => {
  const setup = { dragon: { hp: 500, damage: '4d10', armor: 5 }, heroes: Array(6).fill({}) };
  expect(balance(setup, { knob: 'hero-armor' }).change).toBe(18);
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
  expect(refusal(withArmor(14))).toMatch(/^limit-exceeded/);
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

test('armour goes down as far as none, even where damage could go no further', () => {
  const setup = { dragon: { hp: 10, damage: 1, armor: 9 }, hero: { hp: 2, damage: 10 } };
  expect(balance({ ...setup, first: 'hero' }, { knob: 'dragon-armor' }).change).toBe(-4);
  const weak = { dragon: { hp: 1, damage: 1, armor: 9 }, hero: { hp: 2, damage: 1 } };
  expect(balance(weak, { knob: 'dragon-armor' }).change).toBe(-9);
});

test('a damage knob moves the damage of a critical hit too', () => {
  const attacks = [{ damage: 1, toHit: 20, critical: 4 }];
  const setup = { dragon: { hp: 6, damage: 1 }, hero: { hp: 1, attacks }, first: 'hero' };
  const { change, setup: found } = balance(setup, { knob: 'hero-damage', chance: 0.04 });
  expect(change).toBe(2);
  expect(found.hero.attacks).toMatchObject([{ damage: 3, critical: 6 }]);
});
