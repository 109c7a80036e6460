import {
  type AttackSetup,
  createFight,
  type CreatureId,
  creatureIds,
  creatureOf,
  type Fight,
  type FightEvent,
  finishFight,
  type Position,
  scenarioMoves,
  step,
} from '@x/dragon';
import { colors, EXIT, print, printJson } from '../output.js';
import { ENDLESS, percent } from './chances.js';
import { namesIn, type SetupFlags, setupOf } from './setup.js';

export interface FightFlags extends SetupFlags {
  seed: number;
}

const at = ({ x, y }: Position) => `(${x}, ${y})`;

function describeAttack(attack: AttackSetup<string>): string {
  const { damage, times, toHit, advantage, disadvantage, hitChance } = attack;
  const { save, targets, recharge } = attack;
  return [
    times && `${times} ×`,
    damage,
    toHit !== undefined && `at ${toHit < 0 ? '' : '+'}${toHit} to hit`,
    advantage !== disadvantage && `with ${advantage ? 'advantage' : 'disadvantage'}`,
    hitChance !== undefined &&
      `at ${typeof hitChance === 'number' ? percent(hitChance) : hitChance}`,
    targets && `to ${targets} targets`,
    save && `(save ${save.dc} for ${save.half ? 'half' : 'none'})`,
    recharge && `(recharge ${recharge})`,
  ]
    .filter(Boolean)
    .join(' ');
}

function playScenario(start: Fight) {
  let fight = start;
  const moves = creatureIds(start)
    .flatMap(scenarioMoves)
    .flatMap((action) => {
      const { state, events } = step(fight, action);
      fight = state;
      return events;
    });
  const { state, events } = finishFight(fight);
  return { end: state, events: [...moves, ...events] };
}

function tell(start: Fight, end: Fight, events: FightEvent[]): void {
  const creature = (who: CreatureId) => creatureOf(start, who);
  const names = namesIn(start);
  const name = (who: CreatureId) =>
    (typeof who === 'string' ? colors.red : colors.cyan)(names.get(who));

  for (const who of creatureIds(start)) {
    const { kind, hp, attacks, armor, armorClass, initiative, gold, position } = creature(who);
    const { initiativeRoll } = creatureOf(end, who);
    const facts = [
      `${hp} hp`,
      `damage ${attacks.map(describeAttack).join(' and ') || '0'}`,
      armor && `armour ${armor}`,
      armorClass !== 10 && `AC ${armorClass}`,
      initiativeRoll && `initiative ${initiativeRoll + initiative}`,
      `${gold} gold`,
    ];
    const way = events.flatMap((e) => (e.type === 'moved' && e.who === who ? [e.position] : []));
    print(`${name(who)} the ${kind}: ${facts.filter(Boolean).join(', ')}`);
    print(`  ${[position, ...way].map(at).join(' → ')}`);
  }
  for (const event of events) {
    if (event.type === 'turn-started') {
      print(`\n${colors.bold(`Turn ${event.round}`)}`);
    } else if (event.type === 'struck' && event.missed) {
      print(`  ${name(event.by)} misses ${name(event.who)}${event.saved ? ', who saves' : ''}`);
    } else if (event.type === 'struck') {
      const { by, who, roll, damage, hp, status, critical, saved } = event;
      const stopped = roll > damage ? ` (${roll} before ${saved ? 'the save' : 'armour'})` : '';
      const left = `${hp}/${creature(who).maxHp} hp, ${status.replace('-', ' ')}`;
      print(
        `  ${name(by)} ${critical ? 'critically ' : ''}hits ${name(who)} for ${damage}${stopped}: ${left}`,
      );
    }
  }
  print();
  for (const event of events) {
    if (event.type === 'looted') print(`${name(event.who)} wins and takes ${event.gold} gold.`);
  }
  for (const event of events) {
    if (event.type !== 'died') continue;
    const { who, gold, position } = event;
    print(`${name(who)} is dead. Gold dropped: ${gold}. Last position: ${at(position)}.`);
  }
}

export async function runFight(flags: FightFlags, seedIsTyped: boolean): Promise<void> {
  const { setup } = await setupOf(flags);
  const seed = seedIsTyped ? flags.seed : (setup.seed ?? flags.seed);
  const start = createFight({ ...setup, seed });
  const { end, events } = playScenario(start);
  if (end.outcome === 'stalemate') process.exitCode = EXIT.negative;
  if (flags.json) {
    printJson({ seed, outcome: end.outcome, start, events, end });
    return;
  }

  print(colors.dim(`Seed ${seed}\n`));
  tell(start, end, events);
  if (end.outcome === 'draw') print('It is a draw.');
  if (end.outcome === 'stalemate') print(ENDLESS);
}
