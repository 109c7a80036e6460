import type { FaultResult, SuiteReport } from './suite-report.js';

/** A mark has four decimals, as the contract's has. */
const PARTS = 10_000;

/** How many of these faults were caught. */
export function tally(faults: FaultResult[]): { caught: number; total: number } {
  return {
    caught: faults.filter(({ status }) => status === 'caught').length,
    total: faults.length,
  };
}

/** The same for each method that has any of them. */
export function tallyByMethod(faults: FaultResult[]): SuiteReport['methods'] {
  return [...new Set(faults.map(({ method }) => method))].map((method) => ({
    method,
    ...tally(faults.filter((fault) => fault.method === method)),
  }));
}

/** The faults that bear on the mark. */
export function countedOf(faults: FaultResult[]): FaultResult[] {
  return faults.filter(({ counts }) => counts);
}

/** The mean over the methods of the share caught of the faults that count; 1 if none counts. */
export function meanShare(faults: FaultResult[]): number {
  const shares = tallyByMethod(countedOf(faults)).map(({ caught, total }) => caught / total);
  return shares.length === 0 ? 1 : shares.reduce((sum, share) => sum + share) / shares.length;
}

/** The mark for tests, where `target` is the mean share that earns all of it. */
export function markTests(faults: FaultResult[], target: number): number {
  return Math.round(PARTS * Math.min(1, meanShare(faults) / target)) / PARTS;
}
