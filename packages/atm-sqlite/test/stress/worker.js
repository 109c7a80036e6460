// One process of a stress run: node worker.js FILE NAME TRANSFERS
// Its diary, FILE.NAME, gets a line before each transfer and one after, and so outlives a kill.
import { openSync, writeSync } from 'node:fs';
import { openBank } from '../../dist/index.js';

const [file, name, transfers] = process.argv.slice(2);
const diary = openSync(`${file}.${name}`, 'a');
const note = (entry) => writeSync(diary, `${JSON.stringify(entry)}\n`);
const below = (limit) => Math.floor(Math.random() * limit);

process.send('loaded');
await new Promise((resolve) => process.once('message', resolve));
process.disconnect();

const bank = openBank(file, { busySeconds: 60 });
const customers = bank.listAccounts().map(({ number, cards }) => {
  const teller = bank.createTeller();
  teller.logIn(bank.card(cards[0].number), '0000');
  return { number, teller, account: bank.account(number) };
});

function send(key, from, to, grosze) {
  note({ key, from: from.number, to: to.number, grosze });
  try {
    const { repeated } = from.teller.transfer(to.account, grosze / 100, { key });
    note({ key, outcome: repeated ? 'repeated' : 'applied' });
  } catch (error) {
    if (error.code !== 'insufficient-funds') throw error;
    note({ key, outcome: 'refused' });
  }
}

for (let turn = 0; turn < Number(transfers); turn++) {
  const [from, step] = [below(customers.length), 1 + below(customers.length - 1)];
  send(
    `${name}-${turn}`,
    customers[from],
    customers[(from + step) % customers.length],
    1 + below(5000),
  );
  // Every process sends these too, under the same keys.
  if (turn % 10 === 0) send(`shared-${turn}`, customers[0], customers[1], 1);
}
bank.close();
