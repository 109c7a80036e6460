import { takesMoney } from '../calls.js';
import type { Call } from '../script.js';
import { type Demand, type Model, mustAccept, mustRefuse, ownAccount, update } from './model.js';

const EVERYDAY_ZLOTY = 1000;
/** Above this amount an implementation may refuse, as one that guards against overflow does. */
export const LARGEST_ZLOTY = 1_000_000;

function credit(model: Model, id: number, grosze: number): Model {
  const account = model.account.get(id)!;
  // Doubles add multiples of 0.25 exactly.
  const rounded = account.rounded || grosze % 25 !== 0;
  return update(model, 'account', id, { grosze: account.grosze + grosze, rounded });
}

/** What a deposit, withdrawal or transfer must do. Nothing, if rounding would decide it unasked. */
export function moneyDemand(model: Model, step: Call): Demand | undefined {
  const { call, amount } = step;
  const own = ownAccount(model, step);
  const isTransfer = call === 'atm.transfer';
  if (own === undefined) return mustRefuse(`${call}.unlinked`, model);
  if (step.account === null) return mustRefuse(`${call}.no-recipient`, model);
  if (isTransfer && step.account === own) {
    return { rule: `${call}.same-account`, accepted: [model], refused: model };
  }
  if (!Number.isFinite(amount)) return mustRefuse(`${call}.not-finite`, model);
  if (amount < 0) return mustRefuse(`${call}.negative`, model);

  const recipient = step.account;
  const after = (grosze: number): Model => {
    const changed = credit(model, own, takesMoney(call) ? -grosze : grosze);
    return isTransfer ? credit(changed, recipient, grosze) : changed;
  };
  const { grosze: balance, rounded } = model.account.get(own)!;
  const grosze = Math.round(amount * 100);
  if (takesMoney(call) && grosze > balance) return mustRefuse(`${call}.overdraft`, model);

  const isFraction = grosze / 100 !== amount;
  if (isFraction || amount === 0 || amount > LARGEST_ZLOTY) {
    const exact = amount * 100;
    const booked = isFraction ? [exact, Math.floor(exact), Math.ceil(exact)] : [grosze];
    return { rule: `${call}.unusual`, accepted: booked.map(after), refused: model };
  }
  if (takesMoney(call) && grosze === balance) {
    if (!rounded) return mustAccept(`${call}.exact`, after(grosze));
    return step.despiteRounding ? mustAccept(`${call}.rounding`, after(grosze)) : undefined;
  }
  const isEveryday = grosze % 100 === 0 && balance % 100 === 0 && amount <= EVERYDAY_ZLOTY;
  const rule = linkRule(model, step) ?? (isEveryday ? call : `${call}.any-amount`);
  return mustAccept(rule, after(grosze));
}

/** A card shows its link only by where its money goes. */
function linkRule(model: Model, step: Call): string | undefined {
  if (!step.call.startsWith('card.')) return undefined;
  const { account, linkedAgain } = model.card.get(step.card)!;
  if (linkedAgain) return 'card.link.once';
  const holders = [...model.card.values()].filter((card) => card.account === account);
  return holders.length > 1 ? 'card.link.shared' : undefined;
}

/** What `addAccount` must do. */
export function linkDemand(model: Model, step: Call): Demand {
  if (model.card.get(step.card)!.account !== undefined) {
    return mustRefuse('card.link.once', update(model, 'card', step.card, { linkedAgain: true }));
  }
  return mustAccept('card.link', update(model, 'card', step.card, { account: step.account! }));
}
