import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { checkContract } from '../../src/contract/index.js';
import { buildImplementation, VARIANTS } from '../../src/mutants/index.js';
import { intercepted, isMutationRun, playOnly } from './helpers.js';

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

// A mark must be reproducible from its seed, so a change to the calls has to be a deliberate one.
test.each([
  [{}, 1],
  [{ choices: VARIANTS.contrary, edition: 2 }, 2],
])('a seed stands for the same calls and the same report, %#', async (variant, seed) => {
  playOnly((id, draw) =>
    draw()
      .slice(0, /unusual|session/.test(id) ? 4 : 1)
      .map((script) => script.slice(0, 12)),
  );
  expect(await transcript(variant, seed)).toMatchSnapshot();
});

test.skipIf(isMutationRun)('a whole run follows from its seed', async () => {
  const [first, again, other] = [
    await transcript({}, 1),
    await transcript({}, 1),
    await transcript({}, 2),
  ];
  expect(again).toBe(first);
  expect(other.split(' ')[0]).not.toBe(first.split(' ')[0]);
});
