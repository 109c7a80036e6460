import { Command } from 'commander';
import { version } from '../package.json';
import { addAssignmentCommands } from './atm/assignment/commands.js';
import { addBankCommands } from './atm/bank/commands.js';
import { addJudgeCommands } from './atm/judge/commands.js';
import { addDragonCommands } from './dragon/commands.js';
import { addLinkCommands } from './link/commands.js';
import { addShooterCommands } from './shooter/commands.js';

const EXIT_CODES = `
Exit codes:
  0  success
  1  a negative answer: faults found, no solution, refused
  2  the job could not be done`;

/** The whole command tree. */
export function createProgram(): Command {
  const program = new Command('quartet')
    .description('Dragon fights, Onet puzzles, a ball-splitting shooter, and an ATM grader.')
    .version(version)
    .addHelpText('after', EXIT_CODES)
    .showHelpAfterError('(add --help for usage)')
    .exitOverride();

  addDragonCommands(program.command('dragon').description('fights, exact odds and balancing'));
  addLinkCommands(program.command('link').description('deal, solve and play Onet boards'));
  addShooterCommands(program.command('shooter').description('the ball-splitting shooter'));
  const atm = program.command('atm').description('judge ATM implementations, or run a bank');
  addAssignmentCommands(atm);
  addJudgeCommands(atm);
  addBankCommands(atm);
  return program;
}
