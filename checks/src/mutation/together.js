// Most mutants that live through the tests that reach them live through all, so they meet the rest
// together. One mutant can hide another, which lowers the score, but none is caught for another's failure.

/** @typedef {'Survived' | 'Killed' | 'Timeout'} Status */

/**
 * @template Mutant, Test
 * @callback Trial
 * @param {Mutant[]} mutants put in at once
 * @param {Test[]} [tests] those to run; by default, all
 * @returns {Promise<{ status: Status, failed: Test[] }>} and which tests failed, where that is known
 */

/** @template Item @param {Item[]} items @returns {[Item[], Item[]]} */
const halves = (items) => [items.slice(0, items.length >> 1), items.slice(items.length >> 1)];

/**
 * What some tests make of mutants. Tests that fail or hang with no mutant too, as one may that needs
 * those before it, catch nothing.
 * @template Mutant, Test
 * @param {Mutant[]} mutants @param {Trial<Mutant, Test>} trial @param {Test[]} [tests]
 * @returns {Promise<Status>}
 */
export async function confirmed(mutants, trial, tests) {
  const { status, failed } = await trial(mutants, tests);
  if (status === 'Survived') return status;
  const control = await trial([], failed.length > 0 ? failed : tests);
  return control.status === 'Survived' ? status : 'Survived';
}

/**
 * The mutants that the tests catch when each is put in alone. Those that pass in company are not tried alone.
 * @template Mutant, Test
 * @param {Mutant[]} mutants @param {Trial<Mutant, Test>} trial
 * @returns {Promise<[Mutant, Status][]>}
 */
export async function caughtAmong(mutants, trial) {
  if (mutants.length === 0) return [];
  const { status, failed } = await trial(mutants);
  if (status === 'Survived') return [];
  if (mutants.length === 1) return mutants.map((mutant) => [mutant, status]);

  // The tests that failed find a culprit much sooner than all would.
  const tests = failed.length > 0 ? failed : undefined;
  let suspects = mutants;
  while (suspects.length > 1) {
    const [first, second] = halves(suspects);
    suspects = (await trial(first, tests)).status === 'Survived' ? second : first;
  }
  const alone = await confirmed(suspects, trial, tests);
  const rest = mutants.filter((mutant) => !suspects.includes(mutant));
  /** @type {[Mutant, Status][]} */
  const caught = alone === 'Survived' ? [] : suspects.map((mutant) => [mutant, alone]);
  for (const group of caught.length > 0 ? [rest] : halves(mutants)) {
    caught.push(...(await caughtAmong(group, trial)));
  }
  return caught;
}
