import { weightOf as givenWeight } from '../assignment/patterns.js';
import type { Terms } from '../assignment/terms.js';
import { COSTS } from './harm.js';
import type { ContractReport, Deduction, RuleResult } from './report.js';
import { blocksPass, counts } from './verdict.js';

/** Rules whose inputs hardly occur by accident, such as +123 for the PIN 0123. */
const RARE_KINDS = ['lookalike', 'unusual', 'sequences'];
const RARE_FACTOR = 2 / 3;
/** Unless a method is useless, this is the most that a fault takes with all that it blocks. */
const MOST_FOR_ONE_FAULT = 1 / 3;
/** Marks and costs are counted in these parts of 1, so that they add up exactly. */
const PARTS = 10_000;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const kept = (losses: number[]) => losses.reduce((left, loss) => left * Math.max(0, 1 - loss), 1);

type WeightOf = (rule: RuleResult) => number;

function costOf({ harm = 'test', kind = '' }: RuleResult): number {
  const cost = COSTS[harm];
  if (!RARE_KINDS.includes(kind) || cost <= COSTS.answer) return cost;
  return Math.max(COSTS.answer, cost * RARE_FACTOR);
}

/** If every method weighs more than 1, as with percentages, only the proportions can be meant. */
function weigh(terms: Terms, methods: RuleResult[]): WeightOf {
  const given: WeightOf = ({ id }) => givenWeight(terms, id);
  const lightest = Math.min(...methods.map(given).filter((weight) => weight > 0));
  const unit = lightest > 1 && lightest < Infinity ? lightest : 1;
  return (rule) => (given(rule) > 1 ? Math.max(1, given(rule) / unit) : given(rule));
}

/** The cost of each fault. A method that works in part never costs more than a stub would. */
function costsOf(faults: RuleResult[], weightOf: WeightOf): Map<RuleResult, number>[] {
  const operationOf = ({ method, id }: RuleResult) => method ?? id;
  return [...new Set(faults.map(operationOf))].map((operation) => {
    const own = faults.filter((fault) => operationOf(fault) === operation);
    const costs = own.map((fault) => costOf(fault) * weightOf(fault));
    const most = COSTS.useless * Math.max(...own.map(weightOf));
    const scale = sum(costs) > most ? most / sum(costs) : 1;
    return new Map(own.map((fault, index) => [fault, costs[index]! * scale]));
  });
}

/** Splits whole parts in proportion to the sizes, giving what rounding leaves to the largest. */
function split(parts: number, sizes: number[]): number[] {
  const shares = sizes.map((size) => Math.floor((parts * size) / (sum(sizes) || 1)));
  const largest = sizes.indexOf(Math.max(...sizes));
  return shares.map((share, index) => (index === largest ? share + parts - sum(shares) : share));
}

/**
 * The verdict and the mark of these results: the share of the methods that work at all, times what
 * each faulty method leaves.
 */
export function assess(
  rules: RuleResult[],
  strict: boolean,
  terms: Terms,
): Pick<ContractReport, 'passed' | 'mark' | 'deductions'> {
  const blocking = rules.filter((rule) => blocksPass(rule, strict));
  const faults = blocking.filter(({ cause }) => cause === undefined);
  const methods = rules.filter((rule) => rule.id === rule.method && counts(rule, strict));
  const weightOf = weigh(terms, methods);
  const lostThrough = (fault: RuleResult) =>
    methods.filter((method) =>
      method === fault
        ? fault.harm === 'useless'
        : method.cause === fault.id && method.reasonCode === 'blocked',
    );
  const shares = faults.map(
    (fault) => sum(lostThrough(fault).map(weightOf)) / (sum(methods.map(weightOf)) || 1),
  );
  const operations = costsOf(faults, weightOf);

  let left = kept([sum(shares), ...operations.map((costs) => sum([...costs.values()]))]);
  if (faults.every(({ harm }) => harm !== 'useless')) {
    left = Math.max(left, kept(faults.map((fault) => MOST_FOR_ONE_FAULT * weightOf(fault))));
  }
  const parts = Math.round(left * PARTS);
  const costs = new Map(operations.flatMap((each) => [...each]));
  const taken = split(
    PARTS - parts,
    faults.map((fault, index) => costs.get(fault)! + shares[index]!),
  );
  const deductions = faults.map((fault, index): Deduction => ({
    rule: fault.id,
    harm: fault.harm ?? 'test',
    cost: taken[index]! / PARTS,
    operations: [...new Set([fault, ...lostThrough(fault)].flatMap(({ method }) => method ?? []))],
  }));
  return {
    passed: blocking.length === 0,
    mark: parts / PARTS,
    deductions: deductions.sort((a, b) => b.cost - a.cost),
  };
}
