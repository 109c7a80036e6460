import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as dragon from '../src/index.js';
import { refusal } from './setups.js';

const { balance, createFight, estimate, exactOdds, finishFight, odds, step } = dragon;
const withHero = (hero) => ({ dragon: { name: 'D' }, hero: { name: 'H', ...hero } });
const withAttack = (attack) => withHero({ attacks: [{ damage: 1, ...attack }] });

test.each([
  [undefined, 'the set-up must be an object, not undefined'],
  [null, 'the set-up must be an object, not null'],
  [{ hero: {} }, 'the set-up must have either dragon or dragons'],
  [{ dragon: {}, dragons: [{}], hero: {} }, 'the set-up must have either dragon or dragons'],
  [
    { dragons: [{}, {}], hero: {}, order: 'alternate' },
    'order can be alternate only in a duel of one hero and one dragon',
  ],
  [withAttack({ toHit: 1, hitChance: 1 }), 'hero.attacks.0 must have toHit or hitChance, not both'],
  [
    withAttack({ hitChance: 60 }),
    "hero.attacks.0.hitChance must be from 0 to 1, such as 0.6 or '1/6', not 60",
  ],
  ...['7/6', '1/0', '0/0', '60%', '1/6 a', 'a 1/6', '1/6a', 'a1/6', '1a/6', -0.1, NaN, true].map(
    (hitChance) => [
      withAttack({ hitChance }),
      `hero.attacks.0.hitChance must be from 0 to 1, such as 0.6 or '1/6', not ${hitChance.trim ? `"${hitChance}"` : hitChance}`,
    ],
  ),
  [withAttack({ toHit: 1, save: { dc: 9 } }), 'hero.attacks.0 must have toHit or save, not both'],
  [withAttack({ save: { half: true } }), 'hero.attacks.0.save.dc is missing'],
  [withAttack({ advantage: true }), 'hero.attacks.0.advantage needs toHit, to roll a d20'],
  [withAttack({ disadvantage: true }), 'hero.attacks.0.disadvantage needs toHit, to roll a d20'],
  [withAttack({ toHit: 1, advantage: 1 }), 'hero.attacks.0.advantage must be true or false, not 1'],
  [withAttack({ toHit: -100_001 }), 'hero.attacks.0.toHit must be at least -100000, not -100001'],
  [withAttack({ targets: 0 }), 'hero.attacks.0.targets must be 1 or more, not 0'],
  [withAttack({ recharge: 0 }), 'hero.attacks.0.recharge must be from 1 to 6, not 0'],
  [withAttack({ recharge: 7 }), 'hero.attacks.0.recharge must be from 1 to 6, not 7'],
  [withHero({ target: 'weakest' }), 'hero.target must be one of first, random, not "weakest"'],
  [withHero({ hp: '2d6', maxHp: 11 }), 'hero.maxHp must be at least hp, which reaches 12, not 11'],
  [{ ...withHero({}), seed: 0.5 }, 'seed must be a whole number, not 0.5'],
  [
    { ...withHero({ count: 2 }), order: 'alternate' },
    'order can be alternate only in a duel of one hero and one dragon',
  ],
  [withAttack({ toHit: 0, critical: -1 }), 'hero.attacks.0.critical must be 0 or more, not -1'],
  [withAttack({ critical: 9 }), 'hero.attacks.0.critical needs toHit, to roll a d20'],
  [{ dragon: [{}], hero: {} }, 'dragon must be one creature; a list goes in dragons'],
  [{ dragon: {}, hero: [] }, 'hero must be one creature; a list goes in heroes'],
  [withHero({ toHit: 4 }), 'hero.toHit belongs in an attack: write attacks: [{ damage, toHit }]'],
  [
    { enemies: [{}], hero: {} },
    'enemies is unknown; the options here are dragon, dragons, hero, heroes, first, order, seed',
  ],
  [
    withAttack({ save: { dc: 9, hp: 1 } }),
    'hero.attacks.0.save.hp is unknown; the options here are dc, half',
  ],
  [
    withAttack({ save: { dc: 9, hold: 1 } }),
    'hero.attacks.0.save.hold is unknown; the options here are dc, half',
  ],
  [withHero({ count: 0 }), 'hero.count must be 1 or more, not 0'],
  [withAttack({ times: 0 }), 'hero.attacks.0.times must be 1 or more, not 0'],
  [withHero({ attacks: [{}] }), 'hero.attacks.0.damage is missing'],
  [withHero({ attacks: [], damage: 1 }), 'hero.damage cannot go with attacks; make it one of them'],
  [{ dragon: {} }, 'the set-up must have either hero or heroes'],
  [{ dragon: {}, hero: {}, heroes: [{}] }, 'the set-up must have either hero or heroes'],
  [{ dragon: {}, heroes: [] }, 'heroes must have at least 1 hero, not 0'],
  [{ dragons: [], hero: {} }, 'dragons must have at least 1 dragon, not 0'],
  ...['state', 'events', 'outcome', 'change'].map((key) => [
    { ...withHero({}), [key]: 1 },
    `${key} is unknown; the options here are dragon, dragons, hero, heroes, first, order, seed`,
  ]),
  [{ dragon: {}, heroes: 'mage' }, 'heroes must be a list, not "mage"'],
  [{ dragon: {}, heroes: [{}, { hp: 0 }] }, 'heroes.1.hp must be 1 or more, not 0'],
  [{ dragon: { hp: NaN }, hero: {} }, 'dragon.hp must be a whole number, not NaN'],
  [{ dragon: {}, hero: {}, first: 'me' }, 'first must be one of dragon, hero, not "me"'],
  [withHero({ name: ' ' }), 'hero.name must have at least one character, not ""'],
  [withHero({ name: 7 }), 'hero.name must be text, not 7'],
  [withHero({ gold: 'd6-2' }), 'hero.gold must be 0 or more, but can be -1'],
  [withHero({ armor: -1 }), 'hero.armor must be 0 or more, not -1'],
  [withHero({ position: { x: 1 } }), 'hero.position.y is missing'],
  [
    withHero({ damage: null }),
    "hero.damage must be a whole number, a range [min, max], dice such as '2d6+3' or { weights }",
  ],
  [
    withHero({ class: 'bard' }),
    'hero.class must be one of warrior, mage, priest, hunter, rogue, druid, not "bard"',
  ],
])('%j is refused by every entry point', (setup, message) => {
  for (const entry of [
    odds,
    exactOdds,
    createFight,
    (given) => estimate(given, { seed: 1 }),
    (given) => balance(given, { knob: 'hero-hp' }),
  ]) {
    expect(refusal(() => entry(setup))).toBe(`invalid-argument: ${message}`);
  }
});

test.each([
  [{ dragon: {}, heroes: Array(21).fill({}) }, 'heroes must have at most 20 heroes, not 21'],
  [
    { dragons: [{}, { count: 20 }], hero: {} },
    'dragons is past the limit of 20 dragons, with each count spelt out',
  ],
  [withAttack({ times: 101 }), 'hero.attacks is past the limit of 100 blows in a turn'],
  [withHero({ armor: 100_001 }), 'hero.armor must be at most 100000, not 100001'],
  [withHero({ name: 'x'.repeat(101) }), 'hero.name must have at most 100 characters, not 101'],
])('a set-up past a limit is refused', (setup, message) => {
  expect(refusal(() => odds(setup))).toBe(`limit-exceeded: ${message}`);
});

test.each([
  withHero({ hp: '2d6', maxHp: 12, name: 'x'.repeat(100), gold: 'd6-1' }),
  withAttack({ times: 100, hitChance: '12/12', advantage: false }),
])('a set-up at a limit is taken', (setup) => {
  expect(refusal(() => createFight({ ...setup, seed: 2 ** 32 - 1 }))).toBe('accepted');
});

test.each([
  [
    { dragons: [{}, { armor: -1 }], hero: {} },
    ['dragons', 1, 'armor'],
    'must be 0 or more, not -1',
  ],
  [withAttack({ damage: -2 }), ['hero', 'attacks', 0, 'damage'], 'must be 0 or more, not -2'],
  [{ dragon: {} }, [], 'the set-up must have either hero or heroes'],
])('an error gives the path of its field apart from the problem', (setup, path, problem) => {
  expect(() => odds(setup)).toThrow(expect.objectContaining({ path, problem }));
});

test('a set-up, a fight or a result in the place of another is named as such', () => {
  const setup = withHero({});
  const fight = createFight({ ...setup, seed: 1 });
  const turn = { type: 'turn' };
  const knob = { knob: 'hero-hp' };
  for (const entry of [odds, exactOdds, finishFight, (given) => step(given, turn)]) {
    expect(() => entry(step(fight, turn))).toThrow('is a result of step; give its state');
  }
  expect(() => finishFight(setup)).toThrow('is a set-up; make a fight of it with createFight');
  expect(() => balance(fight, knob)).toThrow('the set-up is a fight');
  expect(() => odds(balance(setup, knob))).toThrow('is a result of balance; give its setup');
  expect(() => createFight(setup, { seed: 1 })).toThrow('seed is missing; put it in the set-up');
});

const attacks = [{ damage: '1', save: { dc: 9, half: true } }];
const SETUP = { ...withHero({ attacks, position: { x: 1, y: 2 } }), first: 'hero' };
const FIGHT = createFight({ ...SETUP, seed: 1 });
const CALLS = {
  odds: [SETUP, { rounds: 1 }],
  estimate: [SETUP, { seed: 1, fights: 1, rounds: 1 }],
  exactOdds: [SETUP],
  balance: [SETUP, { knob: 'hero-hp', chance: 0.5, who: 0 }],
  createFight: [{ ...SETUP, seed: 1 }],
  createCreature: [{ ...SETUP.hero, seed: 1 }],
  readFight: [FIGHT],
  finishFight: [FIGHT],
  step: [FIGHT, { type: 'hurt', who: 0, damage: 1 }],
  stepCreature: [FIGHT.heroes[0], { type: 'move', left: 1 }],
};

/** Every object within a value that is not a list. */
const objectsIn = (value) =>
  typeof value !== 'object' || value === null
    ? []
    : [...(Array.isArray(value) ? [] : [value]), ...Object.values(value).flatMap(objectsIn)];

test.each(Object.entries(CALLS))(
  '%s refuses a stray key anywhere, and suggests the nearest',
  (name, call) => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(), fc.boolean(), (whichObject, whichKey, inItsPlace) => {
        const args = structuredClone(call);
        const objects = objectsIn(args);
        const object = objects[whichObject % objects.length];
        const keys = Object.keys(object).filter((key) => !/^(type|version)$/.test(key));
        const key = keys[whichKey % keys.length];
        object[`${key}_`] = object[key];
        if (inItsPlace) delete object[key];
        expect(refusal(() => dragon[name](...args))).toMatch(
          new RegExp(`^invalid-argument: .*${key}_ is unknown; did you mean ${key}\\?`),
        );
      }),
      { numRuns: 40 },
    );
  },
);

test.each(
  Object.entries({
    ...CALLS,
    creatureIds: [FIGHT],
    creatureOf: [FIGHT, 0],
    formatRoll: [5],
    rollRange: [5],
    shiftRoll: [5, 1],
  }),
)('%s refuses a surplus argument', (name, args) => {
  expect(refusal(() => dragon[name](...args))).toBe('accepted');
  const takes = ['1 argument, not 2', '2 arguments, not 3'][args.length - 1];
  expect(refusal(() => dragon[name](...args, 20))).toBe(`invalid-argument: ${name} takes ${takes}`);
});
