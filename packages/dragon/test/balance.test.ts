import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { balance, KNOBS, odds } from '../src/index.js';
import { speltOut } from './oracle.js';
import { anySetup, PARTY, refusal, runs, SPECIFIED, turned } from './setups.js';

test('the change is the nearest that trying each in turn finds', () => {
  const FAR = 12;
  const changes = [0, ...Array.from({ length: FAR }, (_, i) => [i + 1, -i - 1]).flat()];
  const anyChance = fc.constantFrom(0.5432, 0.1234, 0.8765);
  const anyPick = fc.option(fc.nat(1), { nil: undefined, freq: 2 });
  const small = anySetup({ hp: 6, damage: 8, heroes: 2, dragons: 2 });
  fc.assert(
    fc.property(
      small,
      fc.constantFrom(...KNOBS),
      anyChance,
      anyPick,
      (setup, knob, chance, pick) => {
        const isHero = knob.startsWith('hero');
        const only = pick && pick % speltOut(isHero ? setup.heroes : setup.dragons).length;
        const who = isHero ? only : ['dragon', 'dragon-1'][only];
        const untouched = structuredClone(setup);
        const found = balance(setup, { knob, chance, who });
        expect(setup).toEqual(untouched);

        const chanceAt = (change) => odds(turned(setup, knob, change, only)).heroWins;
        const below = chanceAt(0) < chance;
        const past = changes.find((change) => chanceAt(change) < chance !== below);
        if (past === undefined) {
          if (found)
            expect(
              chanceAt(Math.sign(found.change) * 200) < chance !== below || found.change === 0,
            ).toBe(true);
          return;
        }
        const candidates = [0, past - Math.sign(past), past];
        const distances = candidates.map((change) => Math.abs(chanceAt(change) - chance));
        const nearest = distances.findIndex(
          (distance) => distance < Math.min(...distances) + 1e-11,
        );
        expect(found.change + 0).toBe(candidates[nearest] + 0);
        expect(found.heroWins).toBeCloseTo(chanceAt(found.change), 12);
        expect(found.heroWins).toBe(odds(found.setup).heroWins);
      },
    ),
    runs(80),
  );
});

test('`who` changes the boss alone, or one of a count', () => {
  const minion = { hp: 7, damage: '1d4' };
  const hero = { hp: 40, damage: '2d6' };
  const dragons = [
    { ...minion, count: 2 },
    { hp: 80, damage: '1d8' },
  ];
  const boss = balance({ dragons, hero }, { knob: 'dragon-hp', who: 'dragon-2' });
  expect(boss.setup.dragons).toEqual([dragons[0], { ...dragons[1], hp: 80 + boss.change }]);

  const { setup, change } = balance(
    { dragon: { ...minion, count: 4 }, hero },
    { knob: 'dragon-hp', who: 'dragon-1', chance: 0.2 },
  );
  expect(setup).toStrictEqual({
    hero,
    dragons: [
      { ...minion, count: 1 },
      { ...minion, hp: 7 + change },
      { ...minion, count: 2 },
    ],
  });
});

describe('`who` as a name', () => {
  const imp = { name: 'Imp', hp: 7, damage: '1d4' };
  const dragons = [{ ...imp, count: 2 }, { name: 'Ogre ', hp: 30, damage: '1d8' }, imp];
  const hero = { name: 'Imp', hp: 60, damage: '2d6' };
  const search = (who, list = dragons) =>
    balance({ dragons: list, hero }, { knob: 'dragon-hp', who });

  test('changes the creature that its id does', () => {
    for (const who of ['Ogre', 'Ogre ']) expect(search(who)).toEqual(search('dragon-2'));
  });

  test('changes all on that side who have it', () => {
    const { setup, change } = search('Imp');
    const changed = { ...imp, hp: 7 + change };
    expect(change).not.toBe(0);
    expect(setup).toStrictEqual({ hero, dragons: [{ ...changed, count: 2 }, dragons[1], changed] });
  });

  test('gives way to an id', () => {
    const list = [dragons[1], { ...imp, name: 'dragon' }];
    expect(search('dragon', list)).toEqual(search('Ogre', list));
  });

  test('is refused, with the choices, if nobody has it', () => {
    expect(refusal(() => search('Orc', [...dragons, {}]))).toBe(
      `invalid-argument: who must be a dragon's id or name, such as Imp, Ogre, dragon-4, not "Orc"`,
    );
  });
});

test('a weighted miss stays a miss', () => {
  const setup = {
    dragon: { hp: 20, damage: 1 },
    hero: { hp: 9, damage: { weights: { 0: 3, 5: 1 } } },
  };
  const { change, setup: found } = balance(setup, { knob: 'hero-damage' });
  expect(change).toBeGreaterThan(0);
  expect(found.hero.damage).toEqual({ weights: { 0: 3, [5 + change]: 1 } });
});

test('hit points stop before most of their rolls are below 1', () => {
  const dragons = [{ hp: [5, 15] }, { hp: [5, 14] }, { hp: 80 }].map((one) => ({
    ...one,
    damage: 1,
  }));
  const { setup } = balance({ dragons, hero: { hp: 16, damage: '1d8' } }, { knob: 'dragon-hp' });
  expect(setup.dragons.slice(0, 2).map(({ hp }) => hp)).toEqual(['1d11-5', '1d10-4']);
});

test('a wounded hero keeps their maximum, unless more is needed', () => {
  const hero = { hp: 3, maxHp: 28, damage: 1 };
  const against = (hp) =>
    balance({ dragon: { hp, damage: 1 }, hero }, { knob: 'hero-hp', chance: 0.9 });
  expect(against(9).setup.hero).toEqual({ ...hero, hp: 10 });
  expect(against(39).setup.hero).toEqual({ ...hero, hp: 40, maxHp: 40 });
});

test('the specified duel is made fair by five knobs', () => {
  const changes = KNOBS.map((knob) => [knob, balance(SPECIFIED, { knob })?.change]);
  expect(Object.fromEntries(changes)).toEqual({
    'hero-hp': 100,
    'hero-damage': 15,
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
  'balancing the result by %s again leaves it as it is',
  (knob) => {
    const { setup } = balance(SPECIFIED, { knob });
    expect(balance(setup, { knob }).change).toBe(0);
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

test('a knob turns as far as the limit, and no further', () => {
  const dragon = { hp: 100_000, damage: 99_999 };
  const change = (knob, hero) => balance({ dragon, hero }, { knob, chance: 0.9 })?.change;
  expect(change('hero-hp', { hp: 99_990, damage: 100_000 })).toBe(10);
  expect(change('hero-hp', { hp: 99_990, damage: 99_999 })).toBeUndefined();
  expect(change('hero-damage', { hp: 100_000, damage: 99_990 })).toBe(10);
  expect(change('hero-damage', { hp: 1, damage: 99_990 })).toBeUndefined();
  expect(change('hero-armor', { hp: 1, damage: 100_000, armor: 99_990 })).toBe(9);
});

test.each([
  [undefined, 'the options must be an object, not undefined'],
  [{ knob: 'hp' }, `knob must be one of ${KNOBS.join(', ')}, not "hp"`],
  [{ knob: 'hero-hp', chance: '50%' }, 'chance must be a number, not "50%"'],
  [{ knob: 'hero-hp', chance: 0 }, 'chance must be above 0 and below 1, not 0'],
  [{ knob: 'hero-hp', chance: 1 }, 'chance must be above 0 and below 1, not 1'],
  [{ knob: 'hero-hp', who: 'dragon' }, 'who must be a hero for the knob hero-hp, not a dragon'],
  [{ knob: 'hero-hp', who: null }, "who must be a creature's id or name, not null"],
  [{ knob: 'hero-hp', who: 1 }, 'who is hero 1, but the last is 0'],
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
  expect(balance({ ...setup, first: 'hero' }, { knob: 'dragon-armor', chance: 0.9 }).change).toBe(
    -4,
  );
  const weak = { dragon: { hp: 1, damage: 1, armor: 9 }, hero: { hp: 2, damage: 1 } };
  expect(balance(weak, { knob: 'dragon-armor', chance: 0.9 }).change).toBe(-9);
});

test('a damage knob moves the damage of a critical hit too', () => {
  const attacks = [{ damage: 1, toHit: 20, critical: 4 }];
  const setup = { dragon: { hp: 6, damage: 1 }, hero: { hp: 1, attacks }, first: 'hero' };
  const { change, setup: found } = balance(setup, { knob: 'hero-damage', chance: 0.04 });
  expect(change).toBe(2);
  expect(found.hero.attacks).toMatchObject([{ damage: 3, critical: 6 }]);
});
