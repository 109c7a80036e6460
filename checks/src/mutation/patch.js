import { readSource, spanOf } from './sample.js';

/** @typedef {import('./sample.js').Mutant} Mutant */
/** @typedef {Mutant['location']['start']} Position */

/** @param {Position} one @param {Position} other */
const compare = (one, other) => one.line - other.line || one.column - other.column;

/** @param {Mutant} one @param {Mutant} other */
const overlap = (one, other) =>
  one.fileName === other.fileName &&
  compare(one.location.start, other.location.end) < 0 &&
  compare(other.location.start, one.location.end) < 0;

/** Groups in which no two mutants change the same text. @param {Mutant[]} mutants */
export function groupApart(mutants) {
  /** @type {Mutant[][]} */
  const groups = [];
  for (const mutant of mutants) {
    const group = groups.find((each) => !each.some((other) => overlap(mutant, other)));
    if (group) group.push(mutant);
    else groups.push([mutant]);
  }
  return groups;
}

/** @param {string} source @param {Mutant} mutant */
function withMutant(source, mutant) {
  const [start, end] = spanOf(source, mutant);
  // Without brackets, `a || b` for `a && b` would take in what stands beside it.
  const isLogical = mutant.mutatorName === 'LogicalOperator';
  return (
    source.slice(0, start) +
    (isLogical ? `(${mutant.replacement})` : mutant.replacement) +
    source.slice(end)
  );
}

/** The last goes in first, so that the others keep their places. @param {string} source @param {Mutant[]} mutants */
export const withMutants = (source, mutants) =>
  mutants
    .toSorted((one, other) => compare(other.location.start, one.location.start))
    .reduce(withMutant, source);

/** The text of each file that these mutants change. @param {string} folder @param {Mutant[]} mutants */
export const mutatedSources = (folder, mutants) =>
  new Map(
    mutants.map(({ fileName: name }) => {
      const own = mutants.filter(({ fileName }) => fileName === name);
      return [name, withMutants(readSource(folder, name), own)];
    }),
  );
