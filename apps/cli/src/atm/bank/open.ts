import { existsSync } from 'node:fs';
import { parseAmount } from '@x/atm';
import { inert, print, printJson, printNote } from '../../output.js';
import { withBank } from './with-bank.js';

export async function open(
  file: string,
  { name, deposit, json }: { name?: string; deposit?: string; json?: boolean },
): Promise<void> {
  const balance = deposit === undefined ? 0 : parseAmount(deposit);
  const isNew = !existsSync(file);
  const openIn = (path: string) =>
    withBank(path, (bank) => bank.numberOf(bank.createAccount({ name, balance })), {
      create: true,
    });
  // A rehearsal, so that a refused name leaves no empty bank behind.
  if (isNew) await openIn(':memory:');
  const number = await openIn(file);
  if (isNew) printNote(`Created the bank ${inert(file)}.`);
  if (json) printJson({ number, name: name ?? null, balance });
  else print(number);
}
