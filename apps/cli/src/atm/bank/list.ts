import { formatAmount } from '@x/atm';
import { inert, printJson, printNote, printTable } from '../../output.js';
import { MOST_TABLE_ROWS } from './wording.js';
import { withBank } from './with-bank.js';

export async function list(file: string, { json }: { json?: boolean }): Promise<void> {
  const accounts = await withBank(file, (bank) => bank.listAccounts());
  if (json) {
    printJson(accounts);
    return;
  }
  const rows = accounts
    .slice(-MOST_TABLE_ROWS)
    .map(({ number, name, balance, cards }) => [
      number,
      inert(name ?? ''),
      formatAmount(balance),
      cards.map((card) => card.number + (card.locked ? ' (locked)' : '')).join('\n'),
    ]);
  printTable(['Account', 'Name', 'Balance', 'Cards'], rows, ['left', 'left', 'right', 'left']);
  if (rows.length < accounts.length)
    printNote(`These are the last ${rows.length}; --json has all.`);
}
