import type { Command } from 'commander';
import { colors, EXIT, inert, print, printJson } from '../../output.js';
import { addRunFlags, trustOption, type RunFlags } from './flags.js';

const HELP = `
The tests are run, unchanged, on correct implementations and on about a hundred
with one fault each. Java tests are JUnit 4 or 5. A node:test file imports
Account, CreditCard and Atm from @x/atm, which need not be installed. They run
in a sandbox, unless you pass --trust.

Exit codes: 0 scored, 1 the suite catches nothing or has a wrong test,
2 it could not be scored.

Examples:
  quartet atm score-tests Surname_Name.zip
  quartet atm score-tests atm.test.js --json
  quartet atm score-tests project --classpath lib`;

export function addScoreTestsCommand(parent: Command): void {
  const command = parent
    .command('score-tests')
    .description('measure how many faults a test suite catches, and whether it is fair')
    .argument('<target>', 'a folder or zip with tests in it, or one test file');
  addRunFlags(command).addOption(trustOption()).addHelpText('after', HELP).action(score);
}

async function score(target: string, { json, ...options }: RunFlags) {
  const { formatSuite, scoreTests } = await import('@x/atm-grader');
  const report = await scoreTests(target, options);
  if (json) printJson(report);
  if (report.error) throw new Error(`${report.name}: ${report.error.message}`);
  if (!json) print(inert(formatSuite(report)).replace(/^\S.*/gm, (title) => colors.bold(title)));
  const hasWrongTest = report.tests.some(({ status }) => status === 'wrong');
  if (report.caught === 0 || hasWrongTest) process.exitCode = EXIT.negative;
}
