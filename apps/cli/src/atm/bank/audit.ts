import { formatAmount } from '@x/atm';
import { colors, EXIT, inert, print, printJson } from '../../output.js';
import { withBank } from './with-bank.js';

export async function audit(file: string, { json }: { json?: boolean }): Promise<void> {
  const found = await withBank(file, (bank) => bank.audit());
  if (!found.clean) process.exitCode = EXIT.negative;
  if (json) {
    printJson(found);
    return;
  }
  print(`Accounts    ${found.accounts}`);
  print(`Operations  ${found.operations}`);
  print(`Total       ${formatAmount(found.total)}`);
  print(found.clean ? colors.green('The audit is clean.') : colors.red('The audit found:'));
  for (const problem of found.problems) print(`  ${inert(problem)}`);
}
