import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { checkContract } from '../../src/contract/index.js';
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
  const report = await checkContract({ ...recorded, copyPin: (pin) => pin }, { seed });
  return `${calls} calls, ${hash.update(JSON.stringify(report)).digest('hex').slice(0, 16)}`;
}

// A mark must be reproducible from its seed, so a change to the cases has to be a deliberate one.
test('a seed stands for the same calls and the same report', async () => {
  expect([await transcript({}, 1), await transcript({ choices: VARIANTS.contrary, edition: 2 }, 2)])
    .toMatchInlineSnapshot(`
      [
        "11654 calls, fc5ebcf652dc1665",
        "12997 calls, a13cd0f79164c788",
      ]
    `);
});

test('another seed makes other calls', async () => {
  const [first, second] = [await transcript({}, 1), await transcript({}, 2)];
  expect(first.split(' ')[0]).not.toBe(second.split(' ')[0]);
});
