import { expect, test } from 'vitest';
import { balance, createFight, exactOdds, finishFight, odds, step } from '../src/index.js';
import { refusal, SIX } from './setups.js';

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
    'hero.attacks.0.hitChance must be from 0 to 1, such as 0.6 for 60%, not 60',
  ],
  [withAttack({ toHit: 0, critical: -1 }), 'hero.attacks.0.critical must be 0 or more, not -1'],
  [withAttack({ critical: 9 }), 'hero.attacks.0.critical needs toHit, to roll a 20'],
  [{ dragon: [{}], hero: {} }, 'dragon must be one creature; a list goes in dragons'],
  [{ dragon: {}, hero: [] }, 'hero must be one creature; a list goes in heroes'],
  [withHero({ toHit: 4 }), 'hero.toHit belongs in an attack: write attacks: [{ damage, toHit }]'],
  [
    { dragons: [{ count: 3 }], hero: {} },
    'dragons.0.count is unknown; list the creature once for each of its kind',
  ],
  [withAttack({ times: 0 }), 'hero.attacks.0.times must be 1 or more, not 0'],
  [withHero({ attacks: [{}] }), 'hero.attacks.0.damage is missing'],
  [withHero({ attacks: [], damage: 1 }), 'hero.damage cannot go with attacks; make it one of them'],
  [{ dragon: {} }, 'the set-up must have either hero or heroes'],
  [{ dragon: {}, hero: {}, heroes: [{}] }, 'the set-up must have either hero or heroes'],
  [{ dragon: {}, heroes: [] }, 'heroes must have at least 1 hero, not 0'],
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
  [
    withHero({ armour: 1 }),
    'hero.armour is unknown; the options here are name, hp, damage, attacks, armor, armorClass, gold, position, class',
  ],
])('%j is refused by every entry point', (setup, message) => {
  for (const entry of [
    odds,
    exactOdds,
    createFight,
    (given) => balance(given, { knob: 'hero-hp' }),
  ]) {
    expect(refusal(() => entry(setup))).toBe(`invalid-argument: ${message}`);
  }
});

test.each([
  [{ dragon: {}, heroes: [...SIX, {}] }, 'heroes must have at most 6 heroes, not 7'],
  [{ dragons: Array(7).fill({}), hero: {} }, 'dragons must have at most 6 dragons, not 7'],
  [withAttack({ times: 101 }), 'hero.attacks is past the limit of 100 blows in a turn'],
  [withHero({ armor: 100_001 }), 'hero.armor must be at most 100000, not 100001'],
  [withHero({ name: 'x'.repeat(101) }), 'hero.name must have at most 100 characters, not 101'],
])('a set-up past a limit is refused', (setup, message) => {
  expect(refusal(() => odds(setup))).toBe(`limit-exceeded: ${message}`);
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
