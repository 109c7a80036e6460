// A user's program on the pure packages. The install check compiles it strictly, and bundles it.
import { Account, Atm, CreditCard, type IAccount } from '@x/atm';
import { checkContract } from '@x/atm/contract';
import { buildImplementation } from '@x/atm/mutants';
import { odds } from '@x/dragon';
import { deal, removePair } from '@x/link-path';
import { createGame as createLink } from '@x/link-path/game';
import { createWorld } from '@x/physics';
import { createGame as createShooter } from '@x/physics/shooter';

async function main(): Promise<void> {
  const world = createWorld({ width: 100, height: 60 });
  const id: number = world.add({ x: 10, y: 10, vx: 3, vy: 1, radius: 1 });
  world.advanceTo(2);
  const { board, solution } = deal({ rows: 4, cols: 4, kinds: 3, shift: 'down', seed: 1 });
  const cleared = solution.reduce((left, move) => removePair(left, move), board);
  const coin = { hp: 1, damage: [0, 1] } as const;
  const account: IAccount = new Account();

  const facts = {
    physics: world.disc(id).x === 16,
    shooter: createShooter({ seed: 1 }).score === 0,
    link: cleared.cells.flat().every((cell) => cell === '.'),
    linkGame: createLink({ seed: 1 }).hintsLeft === 3,
    dragon: Math.abs(odds({ dragon: coin, hero: coin }).heroWins - 1 / 3) < 1e-9,
    atm: account.depositFunds(0.07) === 0.07,
    contract: (await checkContract({ Account, CreditCard, Atm })).passed,
    mutants: !(await checkContract(buildImplementation({ mutant: 'account-overdraft' }))).passed,
  };
  console.log(Object.values(facts).every(Boolean) ? 'works' : facts);
}

void main();
