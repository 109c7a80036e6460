import {
  type Balance,
  balance,
  type Encounter,
  formatRoll,
  type Knob,
  KNOBS,
  odds,
} from '@x/dragon';
import { EXIT, print, printJson, printTable } from '../output.js';
import { percent } from './chances.js';
import { type SetupFlags, setupOf } from './setup.js';

export interface BalanceFlags extends SetupFlags {
  knob?: string;
  chance: number;
}

/** What to give the knob's own flag to get this set-up, which came from flags. */
function flagValue(setup: Encounter, knob: Knob): string {
  const [side, stat] = knob.split('-') as [string, 'hp' | 'damage' | 'armor'];
  const creatures = side === 'dragon' ? [setup.dragon!] : setup.heroes!;
  return creatures.map((creature) => formatRoll(creature[stat] ?? 0)).join(',');
}

export async function runBalance(flags: BalanceFlags): Promise<void> {
  const { chance } = flags;
  const { setup, cast } = await setupOf(flags);
  const attacks = [...cast.dragons, ...cast.heroes].flatMap(({ attacks = [] }) => attacks);
  const rollsToHit = attacks.some(({ toHit }) => toHit !== undefined);
  const hasEffect = (knob: Knob) => rollsToHit || !/-(to-hit|class)$/.test(knob);
  const knobs = KNOBS.filter((knob) =>
    flags.knob === undefined ? hasEffect(knob) : knob === flags.knob,
  );
  if (knobs.length === 0) {
    throw new Error(`--knob must be one of ${KNOBS.join(', ')}, not "${flags.knob!}"`);
  }

  const changes = knobs.map((knob) => {
    const found = balance(setup, { knob, chance });
    const fields = ({ change, heroWins, setup }: Balance<Encounter>) =>
      flags.setup
        ? { change, heroWins, setup }
        : { change, value: flagValue(setup, knob), heroWins };
    if (found) return { knob, ...fields(found), nearest: fields(found.nearest) };
    return { knob, change: null, value: null, heroWins: null, nearest: null };
  });
  const { heroWins } = odds(setup);
  if (changes.every(({ change }) => change === null)) process.exitCode = EXIT.negative;
  if (flags.json) {
    printJson({ chance, heroWins, changes });
    return;
  }

  const heroes = cast.heroes.length > 1 ? 'Party' : 'Hero';
  print(`The ${heroes.toLowerCase()} wins ${percent(heroWins)} now; wanted: ${percent(chance)}.\n`);
  const rows = changes.map(({ knob, nearest }) => {
    if (!nearest) return [knob, '', '', hasEffect(knob) ? 'out of reach' : 'nobody rolls to hit'];
    const { change, heroWins, value } = nearest;
    return [
      knob,
      `${change > 0 ? '+' : ''}${change}`,
      percent(heroWins),
      value ? `--${knob} ${value}` : '',
    ];
  });
  const head = ['Knob', 'Nearest change', `${heroes} wins`, flags.setup ? '' : 'Use'];
  printTable(head, rows, ['left', 'right', 'right', 'left']);
}
