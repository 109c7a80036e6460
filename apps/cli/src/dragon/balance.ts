import { balance, formatRoll, type Knob, KNOBS, odds, type Setup } from '@x/dragon';
import { EXIT, print, printJson, printTable } from '../output.js';
import { percent } from './chances.js';
import { type SetupFlags, setupOf } from './setup.js';

export interface BalanceFlags extends SetupFlags {
  knob?: string;
  chance: number;
}

function knobsOf({ knob }: BalanceFlags): readonly Knob[] {
  const knobs = KNOBS.filter((name) => knob === undefined || name === knob);
  if (knobs.length > 0) return knobs;
  throw new Error(`--knob must be one of ${KNOBS.join(', ')}, not "${knob ?? ''}"`);
}

/** What to give the knob's own flag to get this set-up. */
function flagValue(setup: Setup, knob: Knob): string {
  const [side, stat] = knob.split('-') as [string, 'hp' | 'damage' | 'armor'];
  const creatures = side === 'dragon' ? [setup.dragon] : setup.heroes!;
  return creatures.map((creature) => formatRoll(creature[stat]!)).join(',');
}

export function runBalance(flags: BalanceFlags): void {
  const { chance } = flags;
  const setup = setupOf(flags);
  const changes = knobsOf(flags).map((knob) => {
    const found = balance(setup, { knob, chance });
    return {
      knob,
      change: found?.change ?? null,
      value: found && flagValue(found.setup, knob),
      heroWins: found?.heroWins ?? null,
    };
  });
  const { heroWins } = odds(setup);
  if (changes.every(({ change }) => change === null)) process.exitCode = EXIT.negative;
  if (flags.json) {
    printJson({ chance, heroWins, changes });
    return;
  }

  const heroes = setup.heroes.length > 1 ? 'Party' : 'Hero';
  print(`The ${heroes.toLowerCase()} wins ${percent(heroWins)} now; wanted: ${percent(chance)}.\n`);
  const rows = changes.map(({ knob, change, value, heroWins }) =>
    change === null
      ? [knob, '', '', 'out of reach']
      : [knob, (change > 0 ? '+' : '') + String(change), percent(heroWins!), `--${knob} ${value!}`],
  );
  printTable(['Knob', 'Change', `${heroes} wins`, 'Use'], rows, ['left', 'right', 'right', 'left']);
}
