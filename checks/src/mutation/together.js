// Most mutants that live in the source live in the build too, so they meet the suite together.
// One mutant can hide another, which lowers the score, but none is caught for another's failure.

/** @typedef {'Survived' | 'Killed' | 'Timeout'} Status */

/**
 * @template Mutant
 * @callback Trial
 * @param {Mutant[]} mutants put in at once
 * @param {string[]} files the test files to run, or none for all
 * @returns {Promise<{ status: Status, failed: string[] }>} and which files failed, where that is known
 */

/** @template Item @param {Item[]} items */
const halves = (items) => [items.slice(0, items.length >> 1), items.slice(items.length >> 1)];

/**
 * The mutants that the test files catch when each is put in alone. Those that pass in company are not tried alone.
 * @template Mutant
 * @param {Mutant[]} mutants @param {Trial<Mutant>} trial @param {string[]} [files]
 * @returns {Promise<[Mutant, Status][]>}
 */
export async function caughtAmong(mutants, trial, files = []) {
  if (mutants.length === 0) return [];
  const { status, failed } = await trial(mutants, files);
  if (status === 'Survived') return [];
  if (mutants.length === 1) return mutants.map((mutant) => [mutant, status]);

  const inHalves = async (/** @type {string[]} */ chosen) => {
    const caught = [];
    for (const half of halves(mutants)) caught.push(...(await caughtAmong(half, trial, chosen)));
    return caught;
  };
  // The files that failed find their culprits much sooner than the whole suite would.
  const culprits = files.length === 0 && failed.length > 0 ? await inHalves(failed) : [];
  if (culprits.length === 0) return inHalves(files);
  const rest = mutants.filter((mutant) => !culprits.some(([culprit]) => culprit === mutant));
  return [...culprits, ...(await caughtAmong(rest, trial))];
}
