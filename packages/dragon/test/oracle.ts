// Slow and obvious: it shares no code with the package. Rolls are lists of equally likely results.

export function results(roll) {
  if (typeof roll === 'number') return [roll];
  if (Array.isArray(roll))
    return Array.from({ length: roll[1] - roll[0] + 1 }, (_, i) => roll[0] + i);
  const [, count, faces, bonus = 0] = /^(\d+)d(\d+)([+-]\d+)?$/.exec(roll);
  let sums = [Number(bonus)];
  for (let die = 0; die < count; die++) {
    sums = sums.flatMap((sum) => results([1, Number(faces)]).map((face) => sum + face));
  }
  return sums;
}

/** Chances by state, where a state is the hit points of the dragon and then of each hero. */
function advance(states, outcomes) {
  const next = new Map();
  for (const [key, chance] of states) {
    const list = outcomes(JSON.parse(key));
    for (const state of list) {
      const after = JSON.stringify(state);
      next.set(after, (next.get(after) ?? 0) + chance / list.length);
    }
  }
  return next;
}

const frontOf = (hp) => hp.findIndex((points, index) => index > 0 && points > 0);
const isWon = (hp) => hp[0] === 0 || frontOf(hp) < 0;

/** Plays every roll of every turn. */
export function enumerate({ dragon, heroes, first }) {
  const all = [dragon, ...heroes];
  const damage = (by, who) =>
    results(all[by].damage).map((roll) => Math.max(0, roll - all[who].armor));
  const strike = (by) => (hp) => {
    if (isWon(hp) || hp[by] === 0) return [hp];
    const who = by === 0 ? frontOf(hp) : 0;
    return damage(by, who).map((lost) => hp.with(who, Math.max(0, hp[who] - lost)));
  };
  const isStuck = (hp) =>
    all.every((_, by) => strike(by)(hp).every((after) => String(after) === String(hp)));
  const heroIds = heroes.map((_, index) => index + 1);
  const order = first === 'dragon' ? [0, ...heroIds] : [...heroIds, 0];

  const found = {
    heroWins: 0,
    dragonWins: 0,
    stalemate: 0,
    meanRounds: 0,
    rounds: [],
    heroSurvives: heroes.map(() => 0),
    hpLeft: { dragon: [], hero: [] },
  };
  const add = (list, index, chance) => (list[index] = (list[index] ?? 0) + chance);

  let states = new Map([['[]', 1]]);
  for (const { hp } of all)
    states = advance(states, (list) => results(hp).map((n) => [...list, n]));
  for (let round = 1; states.size > 0; round++) {
    for (const by of order) states = advance(states, strike(by));
    for (const [key, chance] of states) {
      const hp = JSON.parse(key);
      if (isWon(hp)) {
        const winner = hp[0] === 0 ? 'hero' : 'dragon';
        found[`${winner}Wins`] += chance;
        found.meanRounds += round * chance;
        add(found.rounds, round, chance);
        add(
          found.hpLeft[winner],
          hp.reduce((a, b) => a + b),
          chance,
        );
      } else if (isStuck(hp)) {
        found.stalemate += chance;
        found.meanRounds = Infinity;
      } else if (chance > 1e-15) {
        continue;
      }
      for (const id of heroIds) if (hp[id] > 0) found.heroSurvives[id - 1] += chance;
      states.delete(key);
    }
  }
  return found;
}
