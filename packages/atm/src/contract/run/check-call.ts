import { changesPin, checksPin, METHODS, setsPin, showsBalance, takes } from '../methods.js';
import { type Demand, ownAccount, type State, withBalance } from '../oracle/state.js';
import type { Harm } from '../report.js';
import type { Call } from '../script.js';
import { checkChoices, expectedRefusal } from './check-choices.js';
import { checkBalanceShown, checkReturnedBalance } from './check-numbers.js';
import { hasPin, isNear, look, type Mismatch, shows, type Sight } from './look.js';
import { type Argument, type Ref, type Reply, type Request, valueOf } from './objects.js';
import type { ScriptRun } from './script-run.js';
import { type Expected, Halt } from './violation.js';

const TYPES = { account: 'account.types', card: 'card.types', atm: 'atm.types' };

function argumentsOf(call: Call): Argument[] {
  const pins = [...call.pins];
  return METHODS[call.call].parameters.map(({ type }): Argument => {
    if (type === 'amount') return call.amount;
    if (type === 'pin') return call.copies ? { copyOf: pins.shift()! } : pins.shift();
    return call[type] === null ? null : { kind: type, id: call[type] };
  });
}

export function requestFor(run: ScriptRun, call: Call): Request {
  const { layer, gives } = METHODS[call.call];
  const id = run.objects.lines.length;
  return {
    target: { kind: layer, id: call[layer]! },
    method: call.call,
    args: argumentsOf(call),
    result: gives === 'account' ? { kind: 'found', id } : undefined,
  };
}

/** Whether the call says that it succeeded. Nothing, if only the state can tell. */
function answerOf(run: ScriptRun, call: Call, demand: Demand, reply: Reply): boolean | undefined {
  const { layer, gives } = METHODS[call.call];
  if (reply.ended !== 'returned') return false;
  if (gives !== 'boolean') return undefined;
  if (typeof reply.value === 'boolean') {
    run.seen.upheld.add(TYPES[layer]);
    return reply.value;
  }
  // A check of a PIN leaves no state to go by, so it is read as a caller would read it.
  const answer = checksPin(call.call) ? Boolean(reply.value) : undefined;
  if (answer !== false || demand.refused) {
    const isEdge = run.setting.edgeRules.has(demand.rule);
    run.note(isEdge ? demand.rule : TYPES[layer], 'boolean', 'answer');
  }
  return answer;
}

/** An ordinary call that changes a bystander breaks its layer's rule of independence. */
function isBystander({ kind, id }: Ref, before: State, call: Call, demand: Demand): boolean {
  if (demand.rule !== call.call) return false;
  if (kind === 'card') return METHODS[call.call].layer === 'account' || id !== call.card;
  return id !== ownAccount(before, call) && !(takes(call.call, 'account') && id === call.account);
}

/** Whether the call, which did not do as it should, left every object as it was. */
async function isUnchanged(run: ScriptRun, call: Call, demand: Demand, sight: Sight) {
  const { before } = run.current;
  const keptMoney = [...sight.balances].every(([id, grosze]) =>
    isNear(grosze, before.account.get(id)!.grosze),
  );
  if (!keptMoney || sight.state || sight.mismatches[0]!.ref.kind !== 'card') return keptMoney;
  if (demand.refused || !takes(call.call, 'pin')) return false;
  const { pin } = before.card.get(call.card)!;
  return pin === undefined || hasPin(run, call.card, pin, demand.rule);
}

/** Whether the call said truly that it did nothing: by its answer, or by the balance it returned. */
function admitsRefusal(run: ScriptRun, call: Call, reply: Reply): boolean {
  if (reply.ended !== 'returned' || reply.value === false) return true;
  if (METHODS[call.call].layer !== 'account') return false;
  return shows(reply.value, run.current.before.account.get(call.account!)!.grosze);
}

/**
 * Goes on from the balances that were read. That is done only where a basic rule fails, since any
 * other fault can be avoided, and may lie in the reading itself.
 */
function resume(run: ScriptRun, call: Call, rule: string, { balances }: Sight): void {
  const isUsable = [...balances.values()].every(Number.isFinite);
  if (rule !== call.call || !takes(call.call, 'amount') || !isUsable) throw new Halt(rule);
  for (const [id, grosze] of balances) {
    if (!isNear(grosze, run.state.account.get(id)!.grosze)) {
      run.state = withBalance(run.state, id, grosze / 100);
    }
  }
}

/** Notes a call that left the wrong state. It is shown by its answer, if that was wrong as well. */
async function noteWrongState(
  run: ScriptRun,
  { call, demand, reply }: { call: Call; demand: Demand; reply: Reply },
  sight: Sight & { mismatches: Mismatch[] },
  wrongAnswer?: { expected: Expected; line: number },
): Promise<void> {
  const { before } = run.current;
  // Money that went astray is best shown where it turned up.
  const stray = sight.mismatches.find(({ ref }) => isBystander(ref, before, call, demand));
  const mismatch = stray ?? sight.mismatches[0]!;
  const rule = stray ? `${METHODS[call.call].layer}.independent` : demand.rule;
  const unchanged = await isUnchanged(run, call, demand, sight);
  // A card that keeps its money to itself is no stub, though no balance shows its work.
  if (!unchanged || (run.setting.hasOwnPurse && valueOf(reply) === true))
    run.seen.active.add(call.call);

  let harm: Harm = mismatch.ref.kind === 'card' ? 'state' : 'money';
  if (unchanged && admitsRefusal(run, call, reply)) harm = 'refusal';
  const { expected, line } = stray ?? wrongAnswer ?? mismatch;
  run.note(rule, expected, harm, { line, balances: sight.balances });
  if (mismatch.ref.kind === 'card' && !takes(call.call, 'pin')) throw new Halt(rule);
  resume(run, call, rule, sight);
}

/**
 * Ends the script at a right change of PIN that was refused, where no check can show the PIN. If the
 * card's first PIN still serves for a change, the changes before this one did nothing.
 */
async function haltAtRefusedChange(run: ScriptRun, call: Call, rule: string, line: number) {
  const { objects, setting } = run;
  const [oldPin, pin] = call.pins;
  const isLost =
    rule === call.call &&
    oldPin !== setting.firstPin &&
    (await objects.ask(call.card, 'card.pin-change', setting.firstPin, pin, pin)) === true;
  if (objects.hasBrokenDown) run.halt('card.pin-change', 'answer', 'breakdown');
  run.halt(rule, { value: true }, isLost ? 'useless' : 'refusal', { line });
}

/**
 * Makes one call, holds its reply and the state of every object against the demand, and moves the
 * state on.
 * @throws Halt if the objects are then in a state that is not known
 */
export async function checkCall(run: ScriptRun, call: Call, demand: Demand): Promise<void> {
  const { rule, accepted, refused } = demand;
  const mustRefuse = accepted.length === 0;
  run.current = { before: run.state, call, demand: { rule, mustRefuse } };
  const line = run.objects.lines.length;
  const reply = await run.objects.call(requestFor(run, call));
  if (reply.ended === 'broke-down') run.halt(rule, 'answer', 'breakdown');

  const answer = answerOf(run, call, demand, reply);
  const ifRefused = refused ? [refused] : [];
  const allowed = [...accepted, ...ifRefused];
  // The allowed states that the answer does not rule out.
  const claimed = [...(answer === false ? [] : accepted), ...(answer === true ? [] : ifRefused)];
  const success = METHODS[call.call].gives === 'boolean' ? { value: true } : 'no-exception';
  const expected: Expected = mustRefuse ? expectedRefusal(run, call) : success;
  const isAnswerWrong = claimed.length === 0;
  if (isAnswerWrong && checksPin(call.call)) {
    run.halt(rule, expected, mustRefuse ? 'access' : 'refusal');
  }
  if (isAnswerWrong && !takes(call.call, 'amount') && !takes(call.call, 'pin')) {
    run.halt(rule, expected, 'refusal');
  }
  if (showsBalance(call.call) && !call.aboutStranger) checkBalanceShown(run, call, rule, reply);

  const { unreadablePins } = run.setting;
  const isChangeRefused = isAnswerWrong && !mustRefuse && changesPin(call.call);
  if (unreadablePins && isChangeRefused) return haltAtRefusedChange(run, call, rule, line);
  if (unreadablePins && setsPin(call.call)) run.seen.obstacles.add('card.pin-check');
  const states = [...new Set([...claimed, ...allowed])];
  const looks = claimed.length !== 1 || (run.isWatched && !call.unwatched);
  const sight: Sight = looks
    ? await look(run, states, rule)
    : { state: states[0]!, balances: new Map() };
  if (!sight.state) {
    const wrongAnswer = isAnswerWrong ? { expected, line } : undefined;
    return noteWrongState(run, { call, demand, reply }, sight, wrongAnswer);
  }

  run.state = sight.state;
  // A stub that returns 0 shows an empty account rightly.
  const isTelling = !showsBalance(call.call) || Boolean(valueOf(reply));
  // Only the check says that a refused change was made, and it may say so of any PIN.
  const isInDoubt = isChangeRefused && unreadablePins === undefined;
  if (isTelling && !isInDoubt && sight.state !== refused) run.seen.active.add(call.call);
  if (!claimed.includes(sight.state)) {
    const truth = sight.state === refused ? expectedRefusal(run, call) : success;
    run.note(rule, truth, 'answer', { line, balances: sight.balances });
    return;
  }
  if (isTelling) run.seen.upheld.add(rule);
  if (METHODS[call.call].layer === 'account' && !showsBalance(call.call)) {
    checkReturnedBalance(run, call, demand, line);
  }
  checkChoices(run, call, demand, { answer, line, balances: sight.balances });
}
