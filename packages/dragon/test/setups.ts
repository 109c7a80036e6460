import fc from 'fast-check';
import { expect } from 'vitest';
import { DragonError, odds, shiftRoll } from '../src/index.js';
import { distribution, speltOut } from './oracle.js';

export const runs = (count) => ({ numRuns: count * (process.env.QUARTET_LONG ? 8 : 1) });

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

const some = (fields, ...requiredKeys) => fc.record(fields, { requiredKeys });
const all = (fields) => some(fields, ...Object.keys(fields));

/**
 * `damage` bounds the rolls, and `heroes` and `dragons` the sides. With `table`, it has the rules
 * that cannot be calculated too.
 */
export function anySetup({ hp, damage, heroes, dragons = 1, table = false }) {
  const always = {
    damage: anyRoll(0, damage),
    times: between(1, 2),
    ...(table && { targets: between(1, 3), recharge: fc.constantFrom(undefined, 1, 3, 5, 6) }),
  };
  const d20 = {
    toHit: fc.constantFrom(0, 3, 6, -9, 25),
    critical: anyRoll(0, damage),
    advantage: fc.boolean(),
    disadvantage: fc.boolean(),
  };
  const save = some({ dc: fc.constantFrom(12, 8, 17, 0, 30), half: fc.boolean() }, 'dc');
  const hitChance = fc.constantFrom(1, 0.6, 0.35, 0.9, '1/3', '5/6', 0);
  const attack = fc.oneof(
    some(always, 'damage'),
    some({ ...always, hitChance }, 'damage', 'hitChance'),
    // If only a 20 with disadvantage could do harm, a fight might pass the limit on turns.
    some({ ...always, ...d20 }, 'damage', 'toHit').map((one) =>
      one.disadvantage ? { ...one, toHit: Math.max(one.toHit, 3), critical: one.damage } : one,
    ),
    some({ ...always, save }, 'damage', 'save'),
  );
  const body = {
    name: fc.constant('Someone'),
    count: fc.constantFrom(1, 1, 2),
    hp: anyRoll(1, hp),
    armor: fc.oneof(fc.constant(0), between(0, 3)),
    armorClass: between(8, 13),
    saveBonus: between(-3, 5),
    ...(table && { initiative: between(-9, 9), target: fc.constantFrom('first', 'random') }),
  };
  const creature = fc.oneof(all({ ...body, damage: anyRoll(0, damage) }), {
    weight: 2,
    arbitrary: all({ ...body, attacks: fc.array(attack, { maxLength: table ? 3 : 2 }) }),
  });
  const sideOf = (most) =>
    fc.array(creature, { minLength: 1, maxLength: most }).map((list) => {
      let room = most - list.length;
      return list.map((one) => ({ ...one, count: one.count > 1 && room-- > 0 ? 2 : 1 }));
    });
  const orders = ['sides', 'simultaneous', 'alternate', ...(table ? ['initiative'] : [])];
  return all({
    dragons: sideOf(dragons),
    heroes: sideOf(heroes),
    first: fc.constantFrom('dragon', 'hero'),
    order: fc.constantFrom(...orders),
  }).map((setup) => {
    if (setup.order !== 'alternate') return setup;
    const alone = ([one]) => [{ ...one, count: 1 }];
    return { ...setup, dragons: alone(setup.dragons), heroes: alone(setup.heroes) };
  });
}

/** Adds to damage, but leaves a weighted miss. */
function shiftDamage(roll, change) {
  if (!roll.weights) return shiftRoll(roll, change);
  const weights = {};
  for (const [result, weight] of Object.entries(roll.weights)) {
    const moved = Number(result) && Math.max(0, Number(result) + change);
    weights[moved] = (weights[moved] ?? 0) + weight;
  }
  return { weights };
}

/** Adds to hit points, as far as most of their rolls stay above zero. */
function shiftHp(roll, change) {
  const above = distribution(roll).filter(([result]) => result + change > 0);
  const isAllowed = change >= 0 || sum(above.map(([, chance]) => chance)) > 0.500001;
  return isAllowed ? shiftRoll(roll, change) : shiftHp(roll, change + 1);
}

/** A copy of the set-up in which `change` is added to one number of a side, or of one member. */
export function turned(setup, knob, change, only) {
  const [, side, stat] = /^(\w+)-(.+)$/.exec(knob);
  const key = side === 'hero' ? 'heroes' : 'dragons';
  const members = JSON.parse(JSON.stringify(speltOut(setup[key])));
  for (const member of only === undefined ? members : [members[only]]) {
    if (stat === 'hp') member.hp = shiftHp(member.hp, change);
    if (stat === 'armor') member.armor = Math.max(0, member.armor + change);
    if (stat === 'armor-class') member.armorClass = Math.max(0, member.armorClass + change);
    for (const attack of member.attacks ?? [member]) {
      if (stat === 'to-hit' && 'toHit' in attack) attack.toHit += change;
      if (stat !== 'damage') continue;
      const [min, max] = Array.isArray(attack.damage) ? attack.damage : [0, 1];
      if (min === max && 'toHit' in attack) attack.critical ??= 2 * max;
      attack.damage = shiftDamage(attack.damage, change);
      if ('critical' in attack) attack.critical = shiftDamage(attack.critical, change);
    }
  }
  return { ...setup, [key]: members };
}

/** Every chance of some odds, by a name such as `hpLeft.hero.3`. */
function chancesIn(odds, path = '') {
  const notChances = /^(mean|margin|remainder)/;
  return Object.fromEntries(
    Object.entries(odds).flatMap(([key, value]) => {
      if (notChances.test(key)) return [];
      if (typeof value === 'number') return [[path + key, value]];
      return Object.entries(chancesIn(value, `${path}${key}.`));
    }),
  );
}

/** The chances of two odds that differ by more than `allowed` gives for the mean of the two. */
export function differences(actual, expected, allowed) {
  const [a, b] = [chancesIn(actual), chancesIn(expected)];
  return Object.keys({ ...a, ...b })
    .map((key) => [key, a[key] ?? 0, b[key] ?? 0])
    .filter(([, x, y]) => !(Math.abs(x - y) <= allowed((x + y) / 2)));
}

/** How far a share of so many fights can be from its chance, by five standard deviations. */
export const byLuck = (fights) => (chance) =>
  5 * Math.sqrt(Math.abs(chance * (1 - chance)) / fights) + 5 / fights;

/** Whether it is quick to play many times. */
export const isShort = (setup) => odds(setup, { rounds: 30 }).undecided < 0.1;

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

/** Fights in which each rule of the table changes the result by much. */
export const TABLE_RULES = (() => {
  const one = (hp, more) => ({ name: 'Someone', hp, attacks: [], ...more });
  const striker = (hp, attack, more) => one(hp, { attacks: [{ damage: 1, ...attack }], ...more });
  const rare = { damage: 3, recharge: 5 };
  return {
    'initiative and its ties': {
      dragons: [striker(1, {}, { initiative: 2 }), striker(1, {}, { initiative: -4 })],
      heroes: [striker(1, {}), striker(1, {}, { initiative: 3 })],
      order: 'initiative',
      first: 'hero',
    },
    'a random target, kept for the turn': {
      dragons: [striker(3, { times: 3 }, { target: 'random' })],
      heroes: [striker(2), one(3), one(4)],
    },
    'one roll for the targets in front': {
      dragons: [striker(2, { damage: '1d6', targets: 2, save: { dc: 11, half: true } })],
      heroes: [one(3), one(3, { saveBonus: 5 }), striker(5)],
    },
    'random targets with a roll to hit': {
      dragons: [striker(2, { damage: '1d3', targets: 2, toHit: 0 }, { target: 'random' })],
      heroes: [one(2), one(2), one(2), striker(2)],
    },
    'two attacks that recharge': {
      dragons: [one(6, { attacks: [{ damage: 1 }, rare, { damage: 7, recharge: 3 }] })],
      heroes: [striker(24)],
    },
    'a recharge in alternating blows': {
      dragons: [one(8, { attacks: [{ damage: 1 }, { ...rare, times: 2 }] })],
      heroes: [striker(9, { times: 3, hitChance: 0.8 })],
      order: 'alternate',
    },
    'simultaneous fire at random': {
      dragons: [striker(1, { hitChance: 0.5 }, { count: 3, target: 'random' })],
      heroes: [striker(2, { hitChance: 0.7, times: 2 }), striker(1)],
      order: 'simultaneous',
    },
    'a wall that only a wide blow gets past': {
      dragons: [
        one(9, { attacks: [{ damage: 1 }, { ...rare, recharge: 3, targets: 2, hitChance: 0.7 }] }),
      ],
      heroes: [one(1, { armor: 9 }), one(3, { count: 2 })],
    },
    'an attack that is always ready, and hides the others': {
      dragons: [one(2, { attacks: [{ damage: 9 }, { damage: 1, recharge: 1 }, rare] })],
      heroes: [striker(1, { hitChance: 0.7 }), one(2, { armor: 1 })],
      first: 'hero',
    },
    'rolls too large for a table': {
      dragons: [{ ...striker(1, { damage: [1, 900], toHit: 5, critical: 600 }), hp: [1, 4] }],
      heroes: [striker({ weights: { 0: 1, 600: 1, 900: 1 } })],
    },
  };
})();
