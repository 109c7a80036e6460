import { allowedOutcomes, outcomesInTurn, overlapRule } from '../oracle/overlap.js';
import { ownAccount, resolve } from '../oracle/state.js';
import { callsOf, type Step } from '../script.js';
import { logIn } from './after-login.js';
import { requestFor } from './check-call.js';
import { look } from './look.js';
import { createObjectsFor } from './new-objects.js';
import { obstacleTo } from './obstacles.js';
import type { ScriptRun } from './script-run.js';
import { Halt } from './violation.js';

/** Starts the step's calls at once, and holds what comes of them against every order of them. */
export async function checkOverlap(run: ScriptRun, next: Step): Promise<void> {
  const steps = callsOf(next);
  for (const each of steps) await createObjectsFor(run, each);
  const calls = steps.map((each) => resolve(run.state, each));
  if (calls.some((call) => ownAccount(run.state, call) === undefined)) return;
  const rule = overlapRule(calls);
  run.avoidBreakdown(rule);
  for (const call of calls) {
    const obstacle = obstacleTo(run, call) ?? run.setting.unusable.get(call.call);
    if (obstacle) throw new Halt(obstacle);
    const noLogin = await logIn(run, call);
    if (noLogin && !run.setting.servedWithoutLogin.has(call.call)) throw new Halt(noLogin);
  }

  const before = run.state;
  run.current = { before };
  const line = run.objects.lines.length;
  const replies = await run.objects.callAtOnce(calls.map((call) => requestFor(run, call)));
  if (run.objects.hasBrokenDown) run.halt(rule, 'answer', 'breakdown');

  // An answer that is no boolean is a fault of another rule, and rules out nothing here.
  const answers = replies.map((reply) => reply.ended === 'returned' && reply.value);
  const fitting = allowedOutcomes(before, calls).filter((outcome) =>
    outcome.answers.every((answer, index) => answers[index] !== !answer),
  );
  if (fitting.length === 0) {
    const oneOf = outcomesInTurn(before, calls).map((outcome) => outcome.answers);
    const didNothing = !answers.includes(true) && (await look(run, [before], rule)).state;
    run.halt(rule, { oneOf }, didNothing ? 'refusal' : 'money', { line });
  }
  const sight = await look(
    run,
    fitting.map(({ state }) => state),
    rule,
  );
  if (!sight.state) {
    const { expected, line: at } = sight.mismatches[0]!;
    run.halt(rule, expected, 'money', { line: at });
  }
  run.state = sight.state;
  run.seen.upheld.add(rule);
}
