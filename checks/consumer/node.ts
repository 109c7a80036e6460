// A user's program on the packages for Node. The install check compiles it strictly.
import { checkSubmission } from '@x/atm-grader';
import { openBank } from '@x/atm-sqlite';

async function main(): Promise<void> {
  const bank = openBank(':memory:');
  const account = bank.account(bank.numberOf(bank.createAccount()));
  const facts = {
    bank: account.depositFunds(12.5) === 12.5,
    grader: (await checkSubmission('correct.mjs')).passed,
  };
  bank.close();
  console.log(Object.values(facts).every(Boolean) ? 'works' : facts);
}

void main();
