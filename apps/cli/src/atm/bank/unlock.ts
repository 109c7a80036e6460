import { print, printJson } from '../../output.js';
import { withBank } from './with-bank.js';

export async function unlock(
  file: string,
  cardNumber: string,
  { json }: { json?: boolean },
): Promise<void> {
  const number = await withBank(file, (bank) => {
    const card = bank.card(cardNumber);
    bank.unlock(card);
    return bank.numberOf(card);
  });
  if (json) printJson({ number, locked: false });
  else print(`Card ${number} is unlocked.`);
}
