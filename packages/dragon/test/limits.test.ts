import { expect, test } from 'vitest';
import {
  balance,
  createFight,
  estimate,
  exactOdds,
  finishFight,
  LIMITS,
  odds,
} from '../src/index.js';
import { refusal } from './setups.js';

const mirror = (creature) => ({
  dragon: { name: 'D', ...creature },
  hero: { name: 'H', ...creature },
});
const longTest = (name, run) => test(name, { tags: ['long'] }, run);
const ADVICE = 'use fewer hit points, more damage or less armour';
const TOO_LONG = `limit-exceeded: this fight may last more than 250000 turns; ${ADVICE}`;

test('the largest numbers are worked out when there is little to do', () => {
  const { heroWins } = odds(mirror({ hp: LIMITS.points, damage: [99_999, LIMITS.points] }));
  expect(heroWins).toBeCloseTo(0.25, 14);
  expect(odds(mirror({ hp: LIMITS.points, damage: 1 })).meanRounds).toBe(LIMITS.points);
});

longTest('the slowest duel of ranges with 10,000 hit points is worked out', () => {
  expect(odds(mirror({ hp: [1, 10_000], damage: [0, 1] })).heroWins).toBeCloseTo(0.5, 3);
});

test('a fight of too many turns is refused, but its first turns are not', () => {
  const setup = mirror({ hp: 1, attacks: [{ damage: 1, hitChance: 1e-9 }] });
  expect(refusal(() => odds(setup))).toBe(TOO_LONG);
  expect(refusal(() => estimate(setup, { seed: 1 }))).toBe(TOO_LONG);
  expect(odds(setup, { rounds: 5 }).heroWins * 1e9).toBeCloseTo(5, 6);
});

test('a played fight of too many turns is refused', () => {
  const rare = mirror({ hp: 1, attacks: [{ damage: 1, hitChance: 1e-9 }] });
  expect(refusal(() => finishFight(createFight({ ...rare, seed: 1 })))).toBe(TOO_LONG);
});

longTest('so is one of too many blows', () => {
  const setup = mirror({ attacks: [{ damage: 1, hitChance: 1e-9, times: LIMITS.blows }] });
  expect(refusal(() => finishFight(createFight({ ...setup, seed: 1 })))).toMatch(
    /^limit-exceeded: this fight may last more than \d+ turns of this many blows/,
  );
});

test('a fight that has had too many turns has no odds', () => {
  const fight = { ...createFight({ ...mirror({}), seed: 1 }), rounds: 250_001 };
  expect(refusal(() => odds({ ...fight, rounds: 250_000 }))).toBe('accepted');
  expect(refusal(() => odds(fight))).toBe(
    'limit-exceeded: this fight has had more than 250000 turns',
  );
});

test('the limit on turns counts the whole party', () => {
  const heroes = (last) => [1e5, 1e5, last].map((hp) => ({ hp, damage: 0 }));
  const party = (last) => ({ dragon: { hp: 1, damage: 1 }, heroes: heroes(last) });
  for (const entry of [odds, (setup) => estimate(setup, { seed: 1, fights: 1 })]) {
    expect(refusal(() => entry(party(50_000)))).toBe('accepted');
    expect(refusal(() => entry(party(50_001)))).toBe(TOO_LONG);
  }
});

test.each([
  ['the odds of this fight', odds],
  ['the odds of this fight', (setup) => balance(setup, { knob: 'hero-hp' })],
  ['the fractions of this duel', exactOdds],
])('%s: too many steps are refused', (what, entry) => {
  expect(refusal(() => entry(mirror({ hp: [1, LIMITS.points], damage: [0, 2] })))).toContain(
    `limit-exceeded: ${what} would take too long to work out; ${ADVICE}`,
  );
});

longTest('so are steps that show only on the way', () => {
  const side = Array(6).fill({ hp: 3000, attacks: [{ damage: '1d8', toHit: 0, times: 3 }] });
  expect(refusal(() => odds({ dragons: side, heroes: side }))).toMatch(/would take too long/);
});

test('dice count as work in a played fight', () => {
  const setup = mirror({
    hp: LIMITS.points,
    armor: 170,
    attacks: [{ damage: '100d2', times: 100 }],
  });
  expect(refusal(() => finishFight(createFight({ ...setup, seed: 1 })))).toBe(
    `limit-exceeded: this fight would take too long to work out; ${ADVICE}`,
  );
});

test('and blows in an estimate', () => {
  const harmless = { hp: 1, count: 19, attacks: [{ damage: 0, times: 100 }] };
  const setup = { dragon: { hp: 1, damage: 1 }, heroes: [harmless, { hp: 9000, damage: 0 }] };
  expect(refusal(() => estimate(setup, { seed: 1 }))).toMatch(/^limit-exceeded: .*fewer fights/);
});

test.each([
  ['turns', 1400, (hp) => ({ hp, damage: 1 })],
  ['turns with a roll', 1300, (hp) => ({ hp, damage: [1, 2] })],
  ['turns with a miss', 950, (hp) => ({ hp, damage: [0, 1] })],
  ['dice', 310, (hp) => ({ hp, damage: '20d50' })],
  ['a wide range', 46_000, (hp) => ({ hp, damage: [1000, 9000] })],
  ['a long decimal', 210, (hp) => ({ hp, attacks: [{ damage: 1, hitChance: 0.123456789 }] })],
  ['long weights', 200, (hp) => ({ hp, damage: { weights: { 0: 0.123456789, 1: 1, 2: 7 } } })],
  ['blows', 70, (hp) => ({ hp, attacks: [{ damage: '1d20', toHit: 0, times: 10 }] })],
  ['rolled hit points', 740, (faces) => ({ hp: `100d${faces}`, damage: 50_000 })],
  ['kept dice', 40, (faces) => ({ hp: 1, damage: Array(3).fill(`20d${faces}kh19`).join('+') })],
])('fractions count the work of %s: too much is refused, and a tenth is not', (_, size, of) => {
  expect(refusal(() => exactOdds(mirror(of(size))))).toMatch(/^limit-exceeded: the fractions/);
  expect(refusal(() => exactOdds(mirror(of(size / 10))))).toBe('accepted');
});
