import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DragonError, rollRange, shiftRoll } from '../src/index.js';

// Mutation testing runs the suite once a mutant, so it gets a lighter one. That can only lower the score.
const MUTATING = 'STRYKER_MUTATOR_WORKER' in process.env;
export const slowTest = test.skipIf(MUTATING);
export const runs = (count) => ({
  numRuns: Math.ceil(count * (MUTATING ? 1 / 4 : process.env.QUARTET_LONG ? 8 : 1)),
});

export const SPECIFIED = { dragon: { name: 'Wawelski' }, hero: { name: 'Twardowski' } };
export const SIX = ['warrior', 'mage', 'priest', 'hunter', 'rogue', 'druid'].map((kind) => ({
  name: kind,
  class: kind,
}));

export const PARTY = {
  dragons: [
    { name: 'Ogre', hp: 20, armorClass: 13, attacks: [{ damage: '1d12+3', toHit: 5 }] },
    { name: 'Imp', hp: 7, damage: { weights: { 0: 3, 5: 1 } } },
  ],
  heroes: [
    {
      name: 'Knight',
      hp: 44,
      armorClass: 18,
      attacks: [
        { damage: '1d8+4', toHit: 7, times: 2 },
        { damage: 3, hitChance: 0.6 },
      ],
    },
  ],
};
export const SKIRMISH = {
  hero: { name: 'Spearman', hp: 14, attacks: [{ damage: 7, times: 3, hitChance: 0.6 }] },
  dragon: { name: 'Grunt', hp: 18, attacks: [{ damage: 9, times: 2, hitChance: 0.6 }] },
  first: 'hero',
  order: 'alternate',
};

const between = (min, max) => fc.integer({ min, max });

const signed = (number) => (number < 0 ? String(number) : `+${number}`);

/** Every form of roll, with results of about `least` to `most`. */
export function anyRoll(least, most) {
  const faces = between(1, Math.ceil(most / 2));
  const ends = fc.tuple(between(least, most), between(least, most));
  const weight = fc.constantFrom(1, 3, 0.25, 0.7);
  return fc.oneof(
    between(least, most),
    ends.map((pair) => pair.sort((a, b) => a - b)),
    fc.tuple(between(1, 2), faces, between(-2, 1)).map(([n, d, c]) => `${n}d${d}${signed(c)}`),
    fc.oneof(
      fc.tuple(faces, between(1, 3)).map(([plus, minus]) => `1+1d${plus}-1d${minus}`),
      fc
        .tuple(
          fc.constantFrom('', `${most}-`),
          between(1, 4),
          fc.constantFrom('h', 'l'),
          between(1, 2),
        )
        .map(([start, d, keep, kept]) => `${start}3d${d}k${keep}${kept}`),
      fc.tuple(ends, weight, weight).map(([[a, b], x, y]) => ({ weights: { [a]: x, [b]: y } })),
    ),
  );
}

/** `damage` bounds the rolls, and `heroes` and `dragons` the sides. */
export function anySetup({ hp, damage, heroes, dragons = 1 }) {
  const always = { damage: anyRoll(0, damage), times: between(1, 2) };
  const attack = fc.oneof(
    fc.record(always, { requiredKeys: ['damage'] }),
    fc.record({ ...always, hitChance: fc.constantFrom(0, 0.35, 0.6, 0.9, 1) }),
    fc.record(
      { ...always, toHit: fc.constantFrom(-9, 0, 3, 6, 25), critical: anyRoll(0, damage) },
      { requiredKeys: ['damage', 'toHit'] },
    ),
  );
  const body = {
    name: fc.constant('Someone'),
    hp: anyRoll(1, hp),
    armor: fc.oneof(fc.constant(0), between(0, 3)),
    armorClass: between(8, 13),
  };
  const creature = fc.oneof(
    fc.record({ ...body, damage: anyRoll(0, damage) }),
    fc.record({ ...body, attacks: fc.array(attack, { maxLength: 2 }) }),
  );
  return fc
    .record({
      dragons: fc.array(creature, { minLength: 1, maxLength: dragons }),
      heroes: fc.array(creature, { minLength: 1, maxLength: heroes }),
      first: fc.constantFrom('dragon', 'hero'),
      order: fc.constantFrom('sides', 'alternate'),
    })
    .map(({ order, ...sides }) => ({
      ...sides,
      order: sides.dragons.length + sides.heroes.length > 2 ? 'sides' : order,
    }));
}

/** A copy of the set-up in which `change` is added to one number of the chosen members. */
export function turned(setup, knob, change, isChosen = () => true) {
  const [, side, stat] = /^(\w+)-(.+)$/.exec(knob);
  const copy = JSON.parse(JSON.stringify(setup));
  const shift = (roll, lowest) =>
    shiftRoll(roll, Math.max(change, Math.min(0, lowest - rollRange(roll)[1])));
  for (const member of copy[side === 'hero' ? 'heroes' : 'dragons'].filter((_, i) => isChosen(i))) {
    if (stat === 'hp') member.hp = shift(member.hp, 1);
    if (stat === 'armor') member.armor = Math.max(0, member.armor + change);
    if (stat === 'armor-class') member.armorClass = Math.max(0, member.armorClass + change);
    for (const attack of member.attacks ?? [member]) {
      if (stat === 'to-hit' && 'toHit' in attack) attack.toHit += change;
      if (stat !== 'damage') continue;
      const [min, max] = Array.isArray(attack.damage) ? attack.damage : [0, 1];
      if (min === max && 'toHit' in attack) attack.critical ??= 2 * max;
      attack.damage = shiftRoll(attack.damage, change);
      if ('critical' in attack) attack.critical = shiftRoll(attack.critical, change);
    }
  }
  return copy;
}

export const anySeed = between(0, 2 ** 32 - 1);
export const sum = (list) => list.reduce((a, b) => a + b, 0);

/** The code and message of the error that a call throws. */
export function refusal(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(DragonError);
    expect(error.name).toBe('DragonError');
    return `${error.code}: ${error.message}`;
  }
  return 'accepted';
}
