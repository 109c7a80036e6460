import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { checkContract, CONTRACT_VERSION } from '../../src/contract/index.js';
import { buildImplementation, VARIANTS } from '../../src/mutants/index.js';
import { intercepted } from './helpers.js';

async function transcript(variant, seed) {
  const hash = createHash('sha256');
  const ids = new Map();
  const idOf = (value) => {
    if (Object(value) !== value) return `${typeof value} ${value}`;
    return ids.get(value) ?? ids.set(value, ids.size).get(value);
  };
  let calls = 0;
  const recorded = intercepted(buildImplementation(variant), (name, args, original, self) => {
    calls++;
    hash.update(JSON.stringify([name, idOf(self), args.map(idOf)]));
    const answer = original(...args);
    hash.update(String(idOf(answer)));
    return answer;
  });
  const report = await checkContract(
    { ...recorded, copyPin: (pin) => pin },
    { seed, assignment: variant.assignment },
  );
  return `${calls} calls, ${hash.update(JSON.stringify(report)).digest('hex').slice(0, 16)}`;
}

// A mark must follow from its seed. Whoever changes one of these hashes raises CONTRACT_VERSION.
test('a seed stands for the same calls and the same report', async () => {
  const assignment = {
    version: 1,
    pinLength: 6,
    overdraft: 500,
    maxWithdrawal: 2000,
    lockAfter: 3,
  };
  expect([
    CONTRACT_VERSION,
    await transcript({}, 1),
    await transcript({}, 2),
    await transcript({ choices: VARIANTS.contrary, edition: 2, assignment }, 2),
  ]).toMatchInlineSnapshot(`
    [
      2,
      "11183 calls, d972fd741fb9011a",
      "11266 calls, 7d52f8ca17d2f3cd",
      "14083 calls, 2609c814d6f14b4f",
    ]
  `);
});
