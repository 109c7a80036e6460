import {
  type AnyCreatureId,
  type AttackSetup,
  createFight,
  creatureIds,
  creatureOf,
  type Fight,
  type FightEvent,
  finishFight,
  type Position,
  scenarioMoves,
  step,
} from '@x/dragon';
import { colors, EXIT, inert, print, printJson } from '../output.js';
import { ENDLESS, percent } from './chances.js';
import { type SetupFlags, setupOf } from './setup.js';

export interface FightFlags extends SetupFlags {
  seed: number;
}

const at = ({ x, y }: Position) => `(${x}, ${y})`;

function describeAttack({ damage, times, toHit, hitChance }: AttackSetup<string>): string {
  const aim = toHit === undefined ? '' : ` at ${toHit < 0 ? '' : '+'}${toHit} to hit`;
  const chance = hitChance === undefined ? '' : ` at ${percent(hitChance)}`;
  return `${times ? `${times} × ` : ''}${damage}${aim}${chance}`;
}

function playScenario(start: Fight<AnyCreatureId>) {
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

function tell(start: Fight<AnyCreatureId>, events: FightEvent<AnyCreatureId>[]): void {
  const creature = (who: AnyCreatureId) => creatureOf(start, who);
  const name = (who: AnyCreatureId) =>
    (typeof who === 'string' ? colors.red : colors.cyan)(inert(creature(who).name));

  for (const who of creatureIds(start)) {
    const { kind, hp, damage, attacks, armor, armorClass, gold, position } = creature(who);
    const blows = attacks?.length ? attacks.map(describeAttack).join(' and ') : damage;
    const armour = (armor ? `, armour ${armor}` : '') + (armorClass ? `, AC ${armorClass}` : '');
    const way = events.flatMap((e) => (e.type === 'moved' && e.who === who ? [e.position] : []));
    print(`${name(who)} the ${kind}: ${hp} hp, damage ${blows}${armour}, ${gold} gold`);
    print(`  ${[position, ...way].map(at).join(' → ')}`);
  }
  for (const event of events) {
    if (event.type === 'turn-started') {
      print(`\n${colors.bold(`Turn ${event.round}`)}`);
    } else if (event.type === 'struck' && event.missed) {
      print(`  ${name(event.by)} misses ${name(event.who)}`);
    } else if (event.type === 'struck') {
      const { by, who, roll, damage, hp, status, critical } = event;
      const stopped = roll > damage ? ` (${roll} before armour)` : '';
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
  tell(start, events);
  if (end.outcome === 'stalemate') print(ENDLESS);
}
