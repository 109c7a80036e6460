import { JAVA_RELEASE } from '../releases.js';
import type { Facts, Wording } from './wording.js';

const percent = (share: number) => `${Number((100 * share).toFixed(2))}%`;
const zloty = (amount: number) => `${amount.toFixed(2).replace('.00', '')} zł`;

function rules(facts: Facts): string[] {
  const { pinLength, defaultPin, overdraft, maxWithdrawal, lockAfter, edition, method } = facts;
  const wrongPins = lockAfter === 1 ? 'one wrong PIN' : `${lockAfter!} wrong PINs in a row`;
  return [
    'Amounts are positive, in złoty, such as 384.34. A negative amount is refused.',
    overdraft > 0
      ? `A new account holds 0. A withdrawal or a transfer may take the balance down to exactly −${zloty(overdraft)}, and no further.`
      : 'A new account holds 0. The whole balance can be withdrawn or transferred, but a balance is never negative.',
    maxWithdrawal < Infinity &&
      `The ATM pays out up to ${zloty(maxWithdrawal)} in one withdrawal, and refuses more. Cards, accounts, deposits and transfers have no such limit.`,
    `A PIN is exactly ${pinLength} digits, from 0 to 9, and may start with a zero. ` +
      (edition === 1
        ? `A new card's PIN is \`${defaultPin}\`.`
        : `${method('card.init')} gives a new card its PIN, if that is well formed and given the same twice.`),
    'A PIN is changed only if the old one is right, and the new one is well formed and given the same twice.',
    lockAfter !== undefined &&
      `After ${wrongPins}, and not before, a card locks for good: it refuses the right PIN too, and its PIN cannot be changed. Wrong PINs count in ${method('card.pin-check')} and at a login. Until the card locks, the right PIN starts the count again.`,
    'A card is linked to at most one account, for good. Without one, its money operations are refused.',
    'A transfer takes from one account exactly what it gives the other.',
    'A refused operation changes nothing, and never returns `true`.',
    'Each account, card and ATM has a state of its own. Several cards may share one account.',
  ].filter((rule) => rule !== false);
}

const choices = ({ defaultPin, method }: Facts): Wording['choices'] => ({
  accountRefusal: {
    open: 'An account refuses by throwing an exception, or by returning the unchanged balance.',
    returns: 'An account refuses by returning the unchanged balance, and does not throw.',
    throws: 'An account refuses a deposit or a withdrawal by throwing an exception.',
  },
  cardRefusal: {
    open: 'A card refuses by throwing an exception, or by returning `false`.',
    returns: 'A card refuses by returning `false`, and does not throw.',
    throws: `A card refuses a deposit, a withdrawal or a change of PIN by throwing an exception. ${method('card.pin-check')} still returns \`false\` for a wrong PIN.`,
  },
  atmRefusal: {
    open: 'The ATM refuses by throwing an exception, or by returning `false`.',
    returns: 'The ATM refuses by returning `false`, and does not throw.',
    throws: 'The ATM refuses by throwing an exception, at a login too.',
  },
  login: {
    open: 'The ATM may demand a login before its operations, and may end the session after any of them.',
    optional: 'The ATM serves a card without a login too.',
    required:
      'The ATM serves only the card that is logged in, and one login lasts for many operations.',
    'each-call':
      'The ATM serves only the card that is logged in, and one login is good for one operation.',
  },
  strangersBalance: {
    open: "Asked for the balance of an account that is not the logged-in card's, the ATM may answer anything or throw.",
    answers:
      "Asked after a login for the balance of an account that is not the card's, the ATM does not throw.",
    throws:
      "Asked for the balance of an account that is not the logged-in card's, the ATM throws an exception.",
  },
  secondAccount: {
    open: `A second ${method('card.link')} is ignored, or throws.`,
    ignored: `A second ${method('card.link')} is ignored, and does not throw.`,
    throws: `A second ${method('card.link')} throws an exception.`,
  },
  zeroAmount: {
    open: 'An amount of zero is accepted or refused.',
    refused: 'An amount of zero is refused.',
    accepted: 'An amount of zero is accepted, and changes no balance.',
  },
  fractionOfGrosz: {
    open: 'An amount with a fraction of a grosz, such as 10.005, is accepted or refused.',
    refused: 'An amount with a fraction of a grosz, such as 10.005, is refused.',
    accepted: 'An amount with a fraction of a grosz, such as 10.005, is accepted.',
  },
  sameAccountTransfer: {
    open: "A transfer to the card's own account is accepted or refused. The balance stays.",
    refused: "A transfer to the card's own account is refused.",
    accepted: "A transfer to the card's own account is accepted, and the balance stays.",
  },
  samePin: {
    open: 'A change of a PIN to itself is accepted or refused.',
    accepted: 'A PIN can be changed to itself.',
    refused: 'A change of a PIN to itself is refused.',
  },
  unlinkedLogin: {
    open: 'A login with a card that has no account is accepted or refused.',
    accepted: 'A card that has no account can log in.',
    refused: 'A login with a card that has no account is refused.',
  },
  lock: {
    open: 'A card may lock after three or more wrong PINs in a row, or never.',
    never: 'A card never locks, however many wrong PINs it is given.',
    'after-three': `A wrong old PIN in ${method('card.pin-change')} may count towards the lock, or not.`,
  },
  balances: {
    open: 'A balance may carry a floating-point error of less than half a grosz.',
    exact: 'A balance carries no rounding error: deposits of 0.10 and 0.20 give exactly 0.30.',
    doubles:
      'A balance is the plain floating-point sum, never rounded: deposits of 0.10 and 0.20 give 0.30000000000000004.',
  },
  beforeInit: {
    open: `Before ${method('card.init')}, a card is unusable or has the PIN \`${defaultPin}\`.`,
    'default-pin': `Before ${method('card.init')}, a card works with the PIN \`${defaultPin}\`.`,
    unusable: `Before ${method('card.init')}, a card accepts no PIN.`,
  },
  secondInit: {
    open: `A second ${method('card.init')} is ignored, or throws.`,
    ignored: `A second ${method('card.init')} is ignored, and does not throw.`,
    throws: `A second ${method('card.init')} throws an exception.`,
  },
  missingAccount: {
    open: `On a card with no account, ${method('card.get-account')} returns \`null\`, or throws.`,
    null: `On a card with no account, ${method('card.get-account')} returns \`null\`.`,
    throws: `On a card with no account, ${method('card.get-account')} throws an exception.`,
  },
  nullAccount: {
    open: `${method('card.link')} ignores \`null\`, or throws.`,
    ignored: `${method('card.link')} ignores \`null\`, and does not throw.`,
    throws: `${method('card.link')} throws an exception for \`null\`.`,
  },
  hugeAmount: {
    open: 'An amount of many millions is accepted or refused.',
    accepted: 'An amount of many millions is accepted.',
    refused: 'An amount above 10 million is refused.',
  },
});

/** The handout and the starter's comments, in English. */
export const english = (facts: Facts): Wording => ({
  title: 'Assignment: an ATM',
  task: {
    java: 'Write a bank account, a payment card and a cash machine in Java, and test them. The classes `Account`, `CreditCard` and `Atm` are in the package `com.uj.atm.common`, and each has a constructor that takes no arguments. They implement the three interfaces below, from `com.uj.atm.interfaces`. Do not change the interfaces, and add no other public method or field.',
    typescript:
      'Write a bank account, a payment card and a cash machine in TypeScript, and test them. `src/index.ts` exports the classes `Account`, `CreditCard` and `Atm`, and each has a constructor that takes no arguments. They implement the three interfaces below. Do not change the interfaces, and add no other public method.',
  },
  headings: {
    interfaces: 'The interfaces',
    rules: 'The rules',
    choices: 'Your own choice',
    off: 'Not judged',
    tests: 'Your tests',
    allowed: 'What you may use',
    checking: 'Checking your work',
    marks: 'The mark',
    handIn: 'Handing in',
  },
  interfaces: {
    account: 'A bank account. Amounts are in złoty.',
    card: 'A payment card, with a PIN and at most one account.',
    atm: 'A cash machine. Each boolean says whether the operation was carried out.',
  },
  methods: {
    'account.balance': 'Returns the balance.',
    'account.deposit': 'Adds the amount, and returns the balance afterwards.',
    'account.withdraw': 'Takes the amount, and returns the balance afterwards.',
    'card.pin-change':
      'Sets a new PIN, given the old one and the new one twice. Returns whether it did.',
    'card.pin-check': "Returns whether this is the card's PIN.",
    'card.link': 'Links the card to its account.',
    'card.deposit': "Pays into the card's account. Returns whether it did.",
    'card.withdraw': "Takes from the card's account. Returns whether it did.",
    'card.init': 'Gives a new card its PIN.',
    'card.get-account': "Returns the card's account.",
    'atm.login': 'Logs the card in, if this is its PIN.',
    'atm.balance': "Returns the balance of the logged-in card's account.",
    'atm.pin-change': "Changes the card's PIN.",
    'atm.deposit': "Pays into the card's account.",
    'atm.withdraw': "Pays out from the card's account.",
    'atm.transfer': "Moves the amount from the card's account to the recipient.",
  },
  rules: rules(facts),
  choices: choices(facts),
  openChoices:
    'The assignment leaves these open. Either way passes, so your tests must not assume one.',
  off: {
    opening: 'These do not count this time:',
    method: (name) => `The rules of ${name}.`,
  },
  tests: {
    task: "Give every method tests that are not trivial, and try to catch as many likely mistakes as you can. Use only the constructors and the methods of the interfaces, so that your tests can run on anyone's solution.",
    java: 'Write them with JUnit 4, in `src/test/java`. Run them from your IDE, or with `mvn test`.',
    typescript:
      'Write them with `node:test`, in files named `test/*.test.ts`. Run them with `npm test`.',
  },
  allowed: {
    java: `Use Java ${JAVA_RELEASE}, with \`java.lang\`, \`java.util\`, \`java.math\`, \`java.text\`, \`java.time\` and in-memory streams, and in tests JUnit and Hamcrest. Use no files, network, other programs, environment variables or reflection.`,
    typescript:
      "Use your own files and Node's modules. Read no other files, write only in the working folder, and use no network, other programs or workers.",
    otherwise: 'Work that tries is not judged.',
  },
  checking: {
    java: `The starter's checker needs Node.js (20.19, or 22.13 and later) and a JDK (${JAVA_RELEASE} or later). In the project's folder, run:`,
    typescript:
      "The starter's checker needs only Node.js (20.19, or 22.13 and later). In the project's folder, run:",
    result:
      'For each rule that your code breaks, it prints the calls that show the fault. On GitHub, the same check runs at each push.',
  },
  marks: {
    codeAlone: 'The mark is for your code. Your teacher may score your tests apart from it.',
    shares: (code, tests) =>
      `Your code earns ${percent(code)} of the mark, and your tests ${percent(tests)}. The checker scores only the code.`,
    code: 'Code that keeps every rule gets full marks. A fault costs by its harm: letting the wrong person in, or making or losing money, costs more than a wrong return value.',
    extraPublic: (cost) =>
      `Public methods or fields outside the interfaces, or a changed signature, cost ${percent(cost)} of the code's mark, once.`,
    tests: (target) =>
      `Your tests are run on solutions that each break one rule, and catch the fault if an assertion fails. For each method, take the share of its faults caught: a mean of ${percent(target)} gets full marks, and less gets its proportion. Tests that fail on every correct solution catch nothing.`,
    points: (points) => `Full marks are ${points} ${points === 1 ? 'point' : 'points'}.`,
    weight: (pattern, factor) =>
      `The checker's rules ${pattern} weigh ${factor} times what they usually do.`,
    teacherTests:
      "Your teacher also runs tests of their own, which are not in the starter's checker and count in the mark.",
  },
  handIn: 'Unless your teacher says otherwise, hand in the project as `Surname_Name.zip`.',
  stub: 'not written yet',
});
