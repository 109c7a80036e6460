// How far each knob of `balance` turns, in duels whose chances are plain to see.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { balance } from '../src/index.js';
import { refusal, runs } from './setups.js';

/** The hero wins by killing in the first turn, or not at all. */
const oneChance = (hero, dragon) => ({
  hero: { hp: 1, ...hero },
  dragon: { hp: 1, damage: 1, ...dragon },
  first: 'hero',
});

test('a roll to hit, or an armour class, turns until any number of faces land, 1 to 19', () => {
  const anyFaces = fc.oneof(fc.constantFrom(1, 19), fc.integer({ min: 1, max: 19 }));
  fc.assert(
    fc.property(fc.nat(40), fc.nat(50), anyFaces, (toHit, armorClass, faces) => {
      const setup = oneChance({ attacks: [{ damage: 1, toHit }] }, { armorClass });
      const landing = 21 - armorClass + toHit;
      const change = faces === Math.min(Math.max(landing, 1), 19) ? 0 : faces - landing;
      const search = (knob) => balance(setup, { knob, chance: faces / 20 }).setup;
      expect(search('hero-to-hit').hero.attacks).toEqual([{ damage: 1, toHit: toHit + change }]);
      expect(search('dragon-armor-class').dragon.armorClass).toBe(armorClass - change);
    }),
    runs(30),
  );
});

test('a roll to hit leaves alone those who make none', () => {
  const { hero, ...rest } = oneChance({ attacks: [{ damage: 1, toHit: 0 }] });
  const others = [
    { hp: 1, damage: '0' },
    { hp: 1, attacks: [{ damage: 0 }] },
  ];
  const { setup } = balance(
    { ...rest, heroes: [hero, ...others] },
    { knob: 'hero-to-hit', chance: 0.8 },
  );
  expect(setup.heroes).toStrictEqual([{ hp: 1, attacks: [{ damage: 1, toHit: 5 }] }, ...others]);
});

test('damage goes down until not even a critical hit does any', () => {
  const attacks = [
    { damage: 50 },
    { damage: '1d4+3' },
    { damage: '1d4+3', toHit: 0 },
    { damage: '1d4+3', toHit: 0, critical: '1d6' },
  ];
  const { setup } = balance(oneChance({ attacks }, { hp: [1, 20] }), { knob: 'hero-damage' });
  expect(setup.hero.attacks).toEqual([
    { damage: 10 },
    { damage: '1d4-4' },
    { damage: '1d4-8', toHit: 0 },
    { damage: '1d4-4', toHit: 0, critical: '1d6-6' },
  ]);
});

test('damage goes no lower than a roll can be written', () => {
  // Even then, a critical hit kills once in 360 tries.
  const setup = oneChance({ attacks: [{ damage: '1d60000-99990', toHit: -20 }] });
  expect(balance(setup, { knob: 'hero-damage', chance: 0.001 })).toBeNull();
});

test('one of a count gets an entry of its own, wherever it stands', () => {
  const entries = (who) =>
    balance(
      { dragon: { count: 3, hp: 9, damage: 1 }, hero: {} },
      { knob: 'dragon-hp', who },
    ).setup.dragons.map(({ count }) => count ?? 'changed');
  expect(entries('dragon')).toEqual(['changed', 2]);
  expect(entries('dragon-2')).toEqual([2, 'changed']);
});

test.each([
  [0.15, -1],
  [0.25, 0],
  [0.35, 0],
  [0.45, 1],
  [0.55, 2],
  [0.65, 3],
])('%f lies halfway between two changes, and gets the smaller', (chance, change) => {
  const setup = oneChance({ damage: [1, 10] }, { hp: 8 });
  expect(balance(setup, { knob: 'hero-damage', chance }).change).toBe(change);
});

test.each([0.3, 0.3 + 1e-14, 0.3 - 1e-14])(
  '%f is met even by a knob that cannot turn',
  (chance) => {
    const setup = oneChance({ damage: [1, 10] }, { hp: 8 });
    expect(balance(setup, { knob: 'hero-to-hit', chance }).change).toBe(0);
  },
);

test('a try that is too long to work out hides no answer short of it', () => {
  // Armour of 4 halves the dragon's hits, and with 5 the fight is all but endless.
  const hero = { attacks: [{ damage: 1, hitChance: 1e-9 }] };
  const setup = oneChance(hero, { damage: { weights: { 4: 1, 5: 1, 9: 1e-9 } } });
  const search = (chance) => balance(setup, { knob: 'hero-armor', chance });
  expect(search(1.9e-9).change).toBe(4);
  expect(refusal(() => search(0.3))).toMatch(/^limit-exceeded/);
});
