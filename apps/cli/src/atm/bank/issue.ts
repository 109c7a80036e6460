import { checkNewPin, DEFAULT_PIN } from '@x/atm';
import { print, printJson, printNote } from '../../output.js';
import { converse } from './converse.js';
import { withBank } from './with-bank.js';

export async function issue(
  file: string,
  accountNumber: string,
  { askPin, json }: { askPin?: boolean; json?: boolean },
): Promise<void> {
  await withBank(file, async (bank) => {
    const account = bank.account(accountNumber);
    function issueWith(pin: string) {
      const number = bank.numberOf(bank.createCard({ account, pin }));
      if (json) printJson({ number, account: bank.numberOf(account) });
      else print(number);
    }

    if (askPin) {
      await converse(async (dialogue) => {
        const pin = await dialogue.secret('PIN');
        checkNewPin(pin, await dialogue.secret('PIN again'));
        issueWith(pin);
      });
    } else {
      issueWith(DEFAULT_PIN);
      printNote('The card has the default PIN, four zeros. Change it at the terminal.');
    }
  });
}
