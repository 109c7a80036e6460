import {
  balance,
  CLASSES,
  type CreatureId,
  DragonError,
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
  who?: CreatureId;
}

/** What to give the knob's own flag to get this set-up, which came from flags. */
function flagValue(setup: Encounter, knob: Knob): string {
  const [side, stat] = knob.split('-') as [string, 'hp' | 'damage' | 'armor'];
  if (side === 'dragon') return formatRoll(setup.dragon![stat] ?? 0);
  return setup
    .heroes!.map((hero) => formatRoll(hero[stat] ?? { ...CLASSES[hero.class!], armor: 0 }[stat]))
    .join(',');
}

function chanceNow(setup: Encounter): number {
  try {
    return odds(setup).heroWins;
  } catch (cause) {
    if (!(cause instanceof DragonError && cause.code === 'needs-estimate')) throw cause;
    const key = cause.path.join('.');
    const advice = 'take it out, or try changes with "quartet dragon odds", which can estimate';
    throw new Error(`balance needs exact odds, which ${key} rules out; ${advice}`, { cause });
  }
}

export async function runBalance(flags: BalanceFlags): Promise<void> {
  const { chance, who } = flags;
  const { setup, cast } = await setupOf(flags);
  const attacks = [...cast.dragons, ...cast.heroes].flatMap(({ attacks }) => attacks);
  const rollsToHit = attacks.some(({ toHit }) => toHit !== undefined);
  const hasEffect = (knob: Knob) => rollsToHit || !/-(to-hit|class)$/.test(knob);
  const suitsWho = (knob: Knob) =>
    who === undefined || knob.startsWith(typeof who === 'number' ? 'hero' : 'dragon');
  const knobs = KNOBS.filter((knob) =>
    flags.knob === undefined ? hasEffect(knob) && suitsWho(knob) : knob === flags.knob,
  );
  if (knobs.length === 0) {
    throw new Error(`--knob must be one of ${KNOBS.join(', ')}, not "${flags.knob!}"`);
  }

  const heroWins = chanceNow(setup);
  const changes = knobs.map((knob) => {
    const found = balance(setup, { knob, chance, who });
    return {
      knob,
      change: found?.change ?? null,
      heroWins: found?.heroWins ?? null,
      value: found && !flags.setup ? flagValue(found.setup, knob) : null,
      setup: found?.setup ?? null,
    };
  });
  if (changes.every(({ change }) => change === null)) process.exitCode = EXIT.negative;
  if (flags.json) {
    printJson({ chance, heroWins, changes });
    return;
  }

  const heroes = cast.heroes.length > 1 ? 'Party' : 'Hero';
  print(`The ${heroes.toLowerCase()} wins ${percent(heroWins)} now; wanted: ${percent(chance)}.\n`);
  const rows = changes.map(({ knob, change, heroWins, value }) => {
    if (change === null || heroWins === null) {
      return [knob, '', '', hasEffect(knob) ? 'out of reach' : 'nobody rolls to hit'];
    }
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
