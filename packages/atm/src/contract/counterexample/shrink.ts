import { runScript } from '../run/run-script.js';
import { isBreakdown, type Violation } from '../run/violation.js';
import { callsOf, fund, link, type Script, setPin } from '../script.js';

const MAX_ATTEMPTS = 400;
const SHORT_SCRIPT = 8;

/** The state before the faulty step, built directly instead of by its history. */
function withoutHistory({ before, script }: Violation): Script {
  const { firstPin } = before.premises;
  const funds = [...before.account].flatMap(([id, { grosze }]) =>
    grosze > 0 ? [fund(grosze / 100, id)] : [],
  );
  const cards = [...before.card].flatMap(([id, { account, pin = firstPin }]) => [
    ...(account === undefined ? [] : [link(id, account)]),
    ...(pin === firstPin ? [] : [setPin(pin, id)]),
  ]);
  return [...funds, ...cards, script.at(-1)!];
}

function* shorterScripts(script: Script): Generator<Script> {
  for (let size = Math.floor(script.length / 2); size >= 1; size = Math.floor(size / 2)) {
    for (let start = 0; start < script.length; start += size) yield script.toSpliced(start, size);
  }
  if (script.length > SHORT_SCRIPT) return;
  // Two steps that undo each other can only go together.
  for (let second = 1; second < script.length - 1; second++) {
    for (let first = 0; first < second; first++)
      yield script.toSpliced(second, 1).toSpliced(first, 1);
  }
}

function* plainerAmounts(script: Script): Generator<Script> {
  // Their amounts are plain already, and chosen to show who pays twice.
  if (script.at(-1)!.alongside) return;
  for (const [index, step] of script.entries()) {
    const { amount } = step;
    if (typeof amount !== 'number' || !Number.isFinite(amount)) continue;
    for (const plainer of [Math.sign(amount), 10, 100, Math.round(amount)]) {
      if (String(plainer).length < String(amount).length) {
        yield script.with(index, { ...step, amount: plainer });
      }
    }
  }
}

function* fewerAtOnce(script: Script): Generator<Script> {
  const calls = callsOf(script.at(-1)!);
  if (calls.length <= 2) return;
  for (const index of calls.keys()) {
    const [call, ...alongside] = calls.toSpliced(index, 1);
    yield script.with(-1, { ...call!, alongside });
  }
}

function* candidates(violation: Violation): Generator<Script> {
  yield* fewerAtOnce(violation.script);
  const direct = withoutHistory(violation);
  if (direct.length < violation.script.length) yield direct;
  yield* shorterScripts(violation.script);
  yield* plainerAmounts(violation.script);
  // No shorter as it stands, but it may have steps to spare.
  for (const script of shorterScripts(direct)) {
    if (script.length < violation.script.length) yield script;
  }
}

/** The violation with only the lines that a reader needs: the calls, and the look that went wrong. */
export function withoutLooks(violation: Violation): Violation {
  const last = violation.lines.at(-1);
  return { ...violation, lines: violation.lines.filter((line) => !line.isLook || line === last) };
}

/** The fewest and plainest calls found that do the same harm under the same rule. */
export async function shrink(
  found: Violation,
  isOwn: (violation: Violation) => Promise<boolean>,
): Promise<Violation> {
  if (isBreakdown(found) || found.script.length === 0) return withoutLooks(found);
  let attemptsLeft = MAX_ATTEMPTS;
  const reproduce = async (script: Script, looksOnlyAtEnd = false) => {
    attemptsLeft--;
    const { violations } = await runScript(script, found.setting, { looksOnlyAtEnd });
    if (violations.some(isBreakdown)) {
      attemptsLeft = 0;
      return undefined;
    }
    const same = violations.find(({ rule, harm }) => rule === found.rule && harm === found.harm);
    // Plainer calls may run into a fault of a lower layer instead.
    return same && (await isOwn(same)) ? same : undefined;
  };
  const improve = async (violation: Violation): Promise<Violation> => {
    for (const script of candidates(violation)) {
      if (attemptsLeft <= 0) break;
      const smaller = await reproduce(script);
      if (smaller) return improve(smaller);
    }
    return violation;
  };
  const smallest = await improve(found);
  // Where a look is itself a part of the fault, the looks stay in.
  const unwatched = await reproduce(smallest.script, true);
  return unwatched ? withoutLooks(unwatched) : smallest;
}
