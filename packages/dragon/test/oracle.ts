// Slow and obvious: it shares no code with the package. A distribution is a list of [value, chance].

const certain = (value) => [[value, 1]];
const evenly = (values) => values.map((value) => [value, 1 / values.length]);
const from = (min, max) => Array.from({ length: max - min + 1 }, (_, i) => min + i);
const sum = (list) => list.reduce((a, b) => a + b, 0);

/** Draws a value, then draws from the distribution that it leads to. */
function then(distribution, next) {
  const merged = new Map();
  for (const [value, chance] of distribution) {
    for (const [result, share] of next(value)) {
      const key = String(result);
      if (share > 0) merged.set(key, [result, (merged.get(key)?.[1] ?? 0) + chance * share]);
    }
  }
  return [...merged.values()];
}

const map = (distribution, change) => then(distribution, (value) => certain(change(value)));
const add = (a, b) => then(a, (x) => map(b, (y) => x + y));

function termResults(term, critical) {
  const [, sign, count, faces, keep, kept] = /^([+-]?)(\d+)(?:d(\d+)(?:k([hl])(\d+))?)?$/.exec(
    term,
  );
  if (!faces) return certain(Number(term));
  let dice = certain([]);
  for (let die = 0; die < count; die++) {
    dice = then(dice, (list) => evenly(from(1, Number(faces)).map((face) => [...list, face])));
  }
  const once = map(dice, (list) => {
    const sorted = list.toSorted((a, b) => (keep === 'l' ? a - b : b - a));
    return (sign === '-' ? -1 : 1) * sum(sorted.slice(0, kept ?? count));
  });
  return critical ? add(once, once) : once;
}

/** The results of a roll, or of its critical hit. */
export function distribution(roll, critical = false) {
  if (typeof roll === 'number') return certain(roll);
  if (typeof roll === 'string') {
    return roll
      .split(/(?=[+-])/)
      .map((term) => termResults(term, critical))
      .reduce(add);
  }
  const total = roll.weights && sum(Object.values(roll.weights));
  const once = roll.weights
    ? Object.entries(roll.weights).map(([result, weight]) => [Number(result), weight / total])
    : evenly(from(...roll));
  return critical ? add(once, once) : map(once, (result) => result);
}

/** The possible results of a roll, in rising order. */
export const results = (roll, critical = false) =>
  distribution(roll, critical)
    .map(([result]) => result)
    .sort((a, b) => a - b);

/** A list with each `count` spelt out. */
export const speltOut = (list) => list.flatMap(({ count = 1, ...one }) => Array(count).fill(one));

/** How a blow lands: 'miss', 'hit', 'critical' or 'halved'. */
export function landings(attack, { armorClass = 10, saveBonus = 0 }) {
  const { toHit, advantage = false, disadvantage = false, save, hitChance = 1 } = attack;
  const d20 = evenly(from(1, 20));
  if (save) {
    return map(d20, (face) => (face + saveBonus < save.dc ? 'hit' : save.half ? 'halved' : 'miss'));
  }
  if (toHit === undefined) {
    const [ways, outOf = 1] = String(hitChance).split('/').map(Number);
    const both = Object.entries({ hit: ways / outOf, miss: 1 - ways / outOf });
    return both.filter(([, chance]) => chance > 0);
  }
  const better = advantage ? Math.max : Math.min;
  const faces = advantage === disadvantage ? d20 : then(d20, (a) => map(d20, (b) => better(a, b)));
  return map(faces, (face) => {
    if (face === 20) return 'critical';
    return face > 1 && face + toHit >= armorClass ? 'hit' : 'miss';
  });
}

/** The roll of a blow that has landed in this way. */
export function rollOf({ damage, critical }, landing) {
  if (landing === 'miss') return certain(0);
  if (landing !== 'critical') return distribution(damage);
  return distribution(critical ?? damage, critical === undefined);
}

export const harm = (roll, landing, { armor = 0 }) =>
  Math.max(0, (landing === 'halved' ? Math.floor(roll / 2) : roll) - armor);

export const damageOf = (attack, target) =>
  then(landings(attack, target), (landing) =>
    map(rollOf(attack, landing), (roll) => harm(roll, landing, target)),
  );

/** Every blow of a turn, in order, if nobody dies. `by` counts the dragons and then the heroes. */
function blowsOf({ dragons, heroes, first = 'dragon', order }) {
  const all = [...dragons, ...heroes].flatMap(({ attacks, damage }, by) =>
    (attacks ?? [{ damage }]).flatMap((attack) => Array(attack.times ?? 1).fill({ by, attack })),
  );
  const sides = [
    all.filter(({ by }) => by < dragons.length),
    all.filter(({ by }) => by >= dragons.length),
  ];
  const [a, b] = first === 'dragon' ? sides : sides.reverse();
  return order === 'alternate' ? all.flatMap((_, i) => [a[i], b[i]]).filter(Boolean) : [...a, ...b];
}

/**
 * Plays every roll of every turn. A state is the hit points of the dragons, then of the heroes. In
 * the course of a turn, it goes on with who was alive when that began.
 */
export function enumerate(given, turnLimit = Infinity) {
  const setup = { ...given, dragons: speltOut(given.dragons), heroes: speltOut(given.heroes) };
  const { dragons, heroes } = setup;
  const all = [...dragons, ...heroes];
  const simultaneous = setup.order === 'simultaneous';
  const isDragon = (index) => index < dragons.length;
  const left = (hp) => ({
    dragon: sum(hp.slice(0, dragons.length)),
    hero: sum(hp.slice(dragons.length)),
  });
  const strikes = blowsOf(setup).map(({ by, attack }) => {
    const damages = all.map((target) => damageOf(attack, target));
    return ([hp, began]) => {
      const who = hp.findIndex((points, index) => points > 0 && isDragon(index) !== isDragon(by));
      if (!(simultaneous ? began : hp)[by] || who < 0) return certain([hp, began]);
      return damages[who].map(([lost, chance]) => [
        [hp.with(who, Math.max(0, hp[who] - lost)), began],
        chance,
      ]);
    };
  });
  const begin = (hp) => [hp, simultaneous && hp.map(Math.sign)];
  const isStuck = (hp) =>
    strikes.every((strike) => strike(begin(hp)).every(([[after]]) => sum(after) === sum(hp)));

  let states = certain([]);
  for (const { hp } of all) {
    states = then(states, (list) => map(distribution(hp), (roll) => [...list, Math.max(1, roll)]));
  }
  const tally = new Tally(dragons.length, heroes.length);
  for (const [hp, chance] of states) tally.start(hp, chance);

  /** Notes the state if the fight stops in it. */
  function stops([hp, chance], round) {
    const isOver = Object.values(left(hp)).includes(0);
    const stuck = !isOver && isStuck(hp);
    if (!isOver && !stuck && round !== turnLimit) return chance < 1e-17;
    tally.end(hp, round, stuck, chance);
    return true;
  }

  for (let round = 0; states.length > 0; round++) {
    const goingOn = states.filter((state) => !stops(state, round));
    states = map(strikes.reduce(then, map(goingOn, begin)), ([hp]) => hp);
  }
  return tally.odds;
}

/** Sums up fights, from the hit points of the dragons and then the heroes at their start and end. */
export class Tally {
  constructor(dragons, heroes) {
    this.sides = (hp) => ({ dragon: hp.slice(0, dragons), hero: hp.slice(dragons) });
    this.odds = {
      heroWins: 0,
      dragonWins: 0,
      draw: 0,
      stalemate: 0,
      undecided: 0,
      meanRounds: 0,
      rounds: [],
      heroSurvives: Array(heroes).fill(0),
      dragonSurvives: Array(dragons).fill(0),
      anyHeroDies: 0,
      meanHpLost: { dragon: 0, hero: 0 },
      hpLeft: { dragon: [], hero: [] },
      hpAfter: { dragon: [], hero: [] },
    };
  }

  start(hp, chance) {
    for (const [side, own] of Object.entries(this.sides(hp))) {
      this.odds.meanHpLost[side] += sum(own) * chance;
    }
  }

  end(hp, round, stuck, chance) {
    const { odds } = this;
    const note = (list, index) => (list[index] = (list[index] ?? 0) + chance);
    const sides = this.sides(hp);
    const alive = Object.keys(sides).filter((side) => sum(sides[side]) > 0);
    if (alive.length === 2) note(odds, stuck ? 'stalemate' : 'undecided');
    else note(odds.rounds, round);
    if (alive.length === 0) note(odds, 'draw');
    if (alive.length === 1) note(odds, `${alive[0]}Wins`);
    if (alive.length === 1) note(odds.hpLeft[alive[0]], sum(sides[alive[0]]));
    if (sides.hero.includes(0)) note(odds, 'anyHeroDies');
    odds.meanRounds += stuck ? Infinity : round * chance;
    for (const [side, own] of Object.entries(sides)) {
      note(odds.hpAfter[side], sum(own));
      odds.meanHpLost[side] -= sum(own) * chance;
      own.forEach((points, index) => points && note(odds[`${side}Survives`], index));
    }
  }
}
