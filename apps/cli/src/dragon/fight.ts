import {
  createFight,
  type Creature,
  type CreatureId,
  type Fight,
  type FightEvent,
  finishFight,
  type Position,
  scenarioMoves,
  step,
} from '@x/dragon';
import { colors, EXIT, inert, print, printJson } from '../output.js';
import { ENDLESS } from './chances.js';
import { type SetupFlags, setupOf } from './setup.js';

export interface FightFlags extends SetupFlags {
  seed: number;
}

const idsOf = (fight: Fight): CreatureId[] => ['dragon', ...fight.heroes.keys()];
const at = ({ x, y }: Position) => `(${x}, ${y})`;

function playScenario(start: Fight) {
  let fight = start;
  const moves = idsOf(start)
    .flatMap(scenarioMoves)
    .flatMap((action) => {
      const { state, events } = step(fight, action);
      fight = state;
      return events;
    });
  const { state, events } = finishFight(fight);
  return { end: state, events: [...moves, ...events] };
}

function tell(start: Fight, events: FightEvent[]): void {
  const creature = (who: CreatureId): Creature =>
    who === 'dragon' ? start.dragon : start.heroes[who]!;
  const name = (who: CreatureId) =>
    (who === 'dragon' ? colors.red : colors.cyan)(inert(creature(who).name));

  for (const who of idsOf(start)) {
    const { kind, hp, damage, armor, gold, position } = creature(who);
    const armour = armor > 0 ? `, armour ${armor}` : '';
    const way = events.flatMap((e) => (e.type === 'moved' && e.who === who ? [e.position] : []));
    print(`${name(who)} the ${kind}: ${hp} hp, damage ${damage}${armour}, ${gold} gold`);
    print(`  ${[position, ...way].map(at).join(' → ')}`);
  }
  for (const event of events) {
    if (event.type === 'turn-started') {
      print(`\n${colors.bold(`Turn ${event.round}`)}`);
    } else if (event.type === 'struck') {
      const { by, who, roll, damage, hp, status } = event;
      const stopped = roll > damage ? ` (${roll} before armour)` : '';
      const left = `${hp}/${creature(who).maxHp} hp, ${status.replace('-', ' ')}`;
      print(`  ${name(by)} hits ${name(who)} for ${damage}${stopped}: ${left}`);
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

export function runFight(flags: FightFlags): void {
  const { seed } = flags;
  const start = createFight({ ...setupOf(flags), seed });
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
