// Plays any set-up as a table would, with the oracle's dice. It shares no code with the package.
import { damageOf, distribution, harm, landings, rollOf, speltOut, Tally } from './oracle.js';

const WAYS = ['miss', 'hit', 'critical', 'halved'];

/** The odds in so many fights, of `turnLimit` turns at most. */
export function simulate(setup, fights, turnLimit = Infinity) {
  let state = 20_261_231;
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const die = (faces) => 1 + Math.floor(random() * faces);
  function draw(chances) {
    let point = random();
    return (chances.find(([, chance]) => (point -= chance) < 0) ?? chances[0])[0];
  }

  const { first = 'dragon', order } = setup;
  const dragons = speltOut(setup.dragons).map((given) => ({ ...given, side: 'dragon' }));
  const heroes = speltOut(setup.heroes).map((given) => ({ ...given, side: 'hero' }));
  const all = [...dragons, ...heroes];
  for (const one of all) {
    one.hpRoll = distribution(one.hp);
    one.attacks = (one.attacks ?? [{ damage: one.damage }]).map((attack) => ({
      ...attack,
      landings: new Map(all.map((target) => [target, landings(attack, target)])),
      rolls: Object.fromEntries(WAYS.map((way) => [way, rollOf(attack, way)])),
      harms: all.filter((target) => damageOf(attack, target).some(([damage]) => damage > 0)),
    }));
  }
  const enemiesOf = (one) => all.filter(({ side, hp }) => side !== one.side && hp > 0);

  /** The attacks that it makes, if these are spent. */
  function chosen({ attacks }, spent) {
    const ready = attacks.find((attack) => attack.recharge && !spent.includes(attack));
    return ready ? [ready] : attacks.filter(({ recharge }) => !recharge);
  }

  /** Yields after each blow. */
  function* act(one) {
    one.spent = one.spent.filter(({ recharge }) => die(6) < recharge);
    const attacks = chosen(one, one.spent);
    one.spent.push(...attacks.filter(({ recharge }) => recharge));
    const pick = (list) => list[one.target === 'random' ? die(list.length) - 1 : 0];
    let aim = pick(enemiesOf(one));
    for (const attack of attacks.flatMap((attack) => Array(attack.times ?? 1).fill(attack))) {
      if (!aim?.hp) aim = pick(enemiesOf(one));
      if (!aim) return;
      const victims = [aim];
      while (victims.length < Math.min(attack.targets ?? 1, enemiesOf(one).length)) {
        victims.push(pick(enemiesOf(one).filter((enemy) => !victims.includes(enemy))));
      }
      const rolls = { miss: 0, critical: draw(attack.rolls.critical) };
      rolls.hit = rolls.halved = draw(attack.rolls.hit);
      for (const victim of victims) {
        const way = draw(attack.landings.get(victim));
        victim.hp = Math.max(0, victim.hp - harm(rolls[way], way, victim));
      }
      yield;
    }
  }

  function canHarm(one) {
    const maySpend = one.attacks.filter(({ recharge }) => recharge > 1);
    const possible = [...maySpend.keys(), maySpend.length].flatMap((count) =>
      chosen(one, maySpend.slice(0, count)),
    );
    return possible.some(({ harms, targets = 1 }) =>
      enemiesOf(one)
        .slice(0, one.target === 'random' ? Infinity : targets)
        .some((enemy) => harms.includes(enemy)),
    );
  }

  const tally = new Tally(dragons.length, heroes.length);
  const hps = () => all.map(({ hp }) => hp);
  const isOver = () => [dragons, heroes].some((side) => side.every(({ hp }) => hp === 0));
  const isStuck = () => !isOver() && !all.some((one) => one.hp > 0 && canHarm(one));
  for (let fight = 0; fight < fights; fight++) {
    for (const one of all) {
      one.hp = Math.max(1, draw(one.hpRoll));
      one.spent = [];
      one.speed = order === 'initiative' ? die(20) + (one.initiative ?? 0) : 0;
    }
    tally.start(hps(), 1 / fights);
    const listed = first === 'dragon' ? all : [...heroes, ...dragons];
    const sequence = listed.toSorted((a, b) => b.speed - a.speed);
    let round = 0;
    for (; round < turnLimit && !isOver() && !isStuck(); round++) {
      const turns = sequence.filter(({ hp }) => hp > 0).map((one) => ({ one, blows: act(one) }));
      while (turns.length > 0) {
        const turn = turns.shift();
        const goesOn = (turn.one.hp > 0 || order === 'simultaneous') && !turn.blows.next().done;
        if (goesOn) turns[order === 'alternate' ? 'push' : 'unshift'](turn);
      }
    }
    tally.end(hps(), round, isStuck(), 1 / fights);
  }
  return tally.odds;
}
