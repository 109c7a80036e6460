import {
  formatReplay,
  type Game,
  type GameOptions,
  parseReplay,
  playGame,
  type Shot,
} from '@x/physics/shooter';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { jsonOption, seedOption } from '../options.js';
import { colors, print, printJson } from '../output.js';

interface Flags {
  seed: number;
  aiming?: boolean;
  bouncing?: boolean;
  fire?: Shot[];
  replay?: string;
  json?: boolean;
}

const EXAMPLES = `
Examples:
  quartet shooter simulate --seed 7                         a bot plays
  quartet shooter simulate --seed 7 --aiming --json
  quartet shooter simulate --seed 7 --fire 1.5 4 6.25       press Space at these seconds
  quartet shooter simulate --seed 7 --aiming --fire 2@-30   aim 30 degrees left first
  quartet shooter simulate --replay LINK                    score a game from the site

To watch a game, open the site's shooter page with ?replay= and the code that is printed.`;

function addShot(text: string, earlier: Shot[] = []): Shot[] {
  const [, time, angle = '0'] = /^(\d*[.]?\d+)(?:@([-+]?\d+))?$/.exec(text.trim()) ?? [];
  if (time === undefined) {
    throw new InvalidArgumentError(
      'Write each shot as SECONDS or SECONDS@DEGREES, with a decimal point, and spaces between shots.',
    );
  }
  return [...earlier, { time: Number(time), angle: Number(angle) }];
}

function gameOptions({ seed, aiming, bouncing, fire, replay }: Flags): GameOptions {
  if (replay === undefined) return { seed, aiming, bouncing, script: fire };
  return parseReplay(/[?&]replay=([^&#]*)/.exec(replay)?.[1] ?? replay);
}

function summary(game: Game) {
  const { seed, aiming, bouncing, score, hits, time } = game;
  const shots = game.shots.length;
  const replay = formatReplay(game);
  return { seed, aiming, bouncing, outcome: game.phase, score, shots, hits, seconds: time, replay };
}

function simulate(flags: Flags): void {
  const result = summary(playGame(gameOptions(flags)));
  if (flags.json) {
    printJson(result);
    return;
  }
  const options = (['aiming', 'bouncing'] as const).filter((option) => result[option]);
  const cleared = `field cleared in ${result.seconds.toFixed(1)} s`;
  print(`Seed:    ${[result.seed, ...options].join(', ')}`);
  print(`Outcome: ${result.outcome === 'cleared' ? cleared : 'time up'}`);
  print(`Hits:    ${result.hits} of ${result.shots} ${result.shots === 1 ? 'shot' : 'shots'}`);
  print(`Score:   ${colors.bold(result.score)}`);
  print(`Replay:  ${result.replay}`);
}

export function addSimulateCommand(parent: Command): void {
  const replay = new Option('--replay <code>', 'replay a game, from its code or its link');
  parent
    .command('simulate')
    .description('play one game, by a bot or from given shots, and print the score')
    .addOption(seedOption())
    .option('--aiming', 'the cannon can turn')
    .option('--bouncing', 'balls bounce off each other')
    .option('--fire <seconds...>', 'fire at these times, in place of the bot', addShot)
    .addOption(replay.conflicts(['seed', 'aiming', 'bouncing', 'fire']))
    .addOption(jsonOption())
    .addHelpText('after', EXAMPLES)
    .action(simulate);
}
