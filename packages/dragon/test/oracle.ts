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
function distribution(roll, critical = false) {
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

function damageOf({ damage, toHit, hitChance = 1, critical }, { armor = 0, armorClass = 10 }) {
  const landed = (rolls) => map(rolls, (roll) => Math.max(0, roll - armor));
  const hit = landed(distribution(damage));
  if (toHit === undefined) {
    const lands = [
      [true, hitChance],
      [false, 1 - hitChance],
    ];
    return then(lands, (yes) => (yes ? hit : certain(0))).filter(([, chance]) => chance > 0);
  }
  return then(evenly(from(1, 20)), (d20) => {
    if (d20 === 20) return landed(distribution(critical ?? damage, critical === undefined));
    return d20 > 1 && d20 + toHit >= armorClass ? hit : certain(0);
  });
}

/** Every blow of a turn, in order, if nobody dies. `by` counts the dragons and then the heroes. */
export function blowsOf({ dragons, heroes, first = 'dragon', order }) {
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

/** Plays every roll of every turn. A state is the hit points of the dragons, then of the heroes. */
export function enumerate(setup, turnLimit = Infinity) {
  const { dragons, heroes } = setup;
  const all = [...dragons, ...heroes];
  const isDragon = (index) => index < dragons.length;
  const left = (hp) => ({
    dragon: sum(hp.slice(0, dragons.length)),
    hero: sum(hp.slice(dragons.length)),
  });
  const strikes = blowsOf(setup).map(({ by, attack }) => {
    const damages = all.map((target) => damageOf(attack, target));
    return (hp) => {
      const who = hp.findIndex((points, index) => points > 0 && isDragon(index) !== isDragon(by));
      if (hp[by] === 0 || who < 0) return certain(hp);
      return damages[who].map(([lost, chance]) => [
        hp.with(who, Math.max(0, hp[who] - lost)),
        chance,
      ]);
    };
  });
  const isStuck = (hp) =>
    strikes.every((strike) => strike(hp).every(([after]) => sum(after) === sum(hp)));

  const found = {
    heroWins: 0,
    dragonWins: 0,
    stalemate: 0,
    undecided: 0,
    meanRounds: 0,
    rounds: [],
    heroSurvives: heroes.map(() => 0),
    dragonSurvives: dragons.map(() => 0),
    hpLeft: { dragon: [], hero: [] },
    hpAfter: { dragon: [], hero: [] },
  };
  const note = (list, index, chance) => (list[index] = (list[index] ?? 0) + chance);

  /** Notes the state if the fight stops in it. */
  function stops([hp, chance], round) {
    const points = left(hp);
    const winner = points.dragon === 0 ? 'hero' : points.hero === 0 ? 'dragon' : undefined;
    if (winner) {
      found[`${winner}Wins`] += chance;
      note(found.rounds, round, chance);
      note(found.hpLeft[winner], points[winner], chance);
    } else if (isStuck(hp)) {
      found.stalemate += chance;
      found.meanRounds = Infinity;
    } else if (round === turnLimit) {
      found.undecided += chance;
    } else {
      return chance < 1e-17;
    }
    found.meanRounds += round * chance;
    note(found.hpAfter.dragon, points.dragon, chance);
    note(found.hpAfter.hero, points.hero, chance);
    hp.forEach((alive, index) => {
      if (alive && isDragon(index)) found.dragonSurvives[index] += chance;
      else if (alive) found.heroSurvives[index - dragons.length] += chance;
    });
    return true;
  }

  let states = certain([]);
  for (const { hp } of all) {
    states = then(states, (list) => map(distribution(hp), (roll) => [...list, Math.max(1, roll)]));
  }
  for (let round = 0; states.length > 0; round++) {
    states = strikes.reduce(
      then,
      states.filter((state) => !stops(state, round)),
    );
  }
  return found;
}
