import { type ChoiceName, CHOICES } from '../../assignment/choices.js';
import type { Terms } from '../../assignment/terms.js';
import { type Fault, faultsOf } from './fault.js';

/** Where each choice shows first, and the rule that it becomes once it is settled. */
const SETTLED: Record<ChoiceName, [method: string, rule: string]> = {
  accountRefusal: ['IAccount.withdrawFunds', 'account.choice.refusal'],
  cardRefusal: ['ICreditCard.withdrawFunds', 'card.choice.refusal'],
  atmRefusal: ['IAtm.withdrawFunds', 'atm.choice.refusal'],
  login: ['IAtm.checkPinAndLogIn', 'atm.choice.login'],
  strangersBalance: ['IAtm.accountStatus', 'atm.choice.strangers-balance'],
  secondAccount: ['ICreditCard.addAccount', 'card.choice.second-account'],
  zeroAmount: ['ICreditCard.depositFunds', 'card.choice.zero-amount'],
  fractionOfGrosz: ['IAccount.depositFunds', 'account.choice.fraction-of-grosz'],
  sameAccountTransfer: ['IAtm.transfer', 'atm.choice.same-account-transfer'],
  samePin: ['ICreditCard.changePin', 'card.choice.same-pin'],
  unlinkedLogin: ['IAtm.checkPinAndLogIn', 'atm.choice.unlinked-login'],
  lock: ['ICreditCard.isPinValid', 'card.choice.lock'],
  balances: ['IAccount.accountStatus', 'account.choice.balances'],
  beforeInit: ['ICreditCard.init', 'card.choice.before-init'],
  secondInit: ['ICreditCard.init', 'card.choice.second-init'],
  missingAccount: ['ICreditCard.getAccount', 'card.choice.missing-account'],
  nullAccount: ['ICreditCard.addAccount', 'card.choice.null-account'],
  hugeAmount: ['IAccount.depositFunds', 'account.choice.huge-amount'],
};

const kebab = (name: string) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export const choiceFaultId = (name: string, option: string): string =>
  `choice-${kebab(name)}-${option}`;

/** One mutant for each other option of each settled choice, such as `choice-login-optional`. */
export function choiceFaults({ choices, lockAfter, defaultPin }: Terms): Fault[] {
  const names = (Object.keys(CHOICES) as ChoiceName[]).filter((name) => choices[name]);
  return names.flatMap((name) => {
    const [method, rule] = SETTLED[name];
    return faultsOf(
      method,
      Object.entries(CHOICES[name]).map(([option, text]) => ({
        id: choiceFaultId(name, option),
        rule,
        // A lock that is demanded has mutants of its own.
        applies: option !== choices[name] && !(name === 'lock' && lockAfter),
        description: `Against the assignment, ${text.replace('0000', defaultPin)}.`,
        choices: { [name]: option },
        ...(/init|getAccount/.test(method) && { edition: 2 }),
      })),
    );
  });
}
