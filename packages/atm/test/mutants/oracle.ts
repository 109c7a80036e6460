// What a correct variant does, as `CHOICES` words it. Objects are numbers, and sums are in mills.
export const THROWS = 'throws';

const millsOf = (amount) => Math.round(amount * 1000);

export function oracleBank(choices, edition, { overdraft = 0, maxWithdrawal = Infinity }) {
  const is = (name, option) => choices[name] === option;
  const refusal = (name, answer = false) => (is(name, 'throws') ? THROWS : answer);
  const firstPin = edition === 2 && is('beforeInit', 'unusable') ? undefined : '0000';
  const mills = [0, 0];
  const cards = [0, 1].map(() => ({ pin: firstPin, account: null, strikes: 0, hadInit: false }));
  let session;

  function mayMove(account, sign, amount) {
    if (!(amount >= 0 && amount < Infinity)) return false;
    if (amount === 0 && is('zeroAmount', 'refused')) return false;
    if (amount > 2e7 && is('hugeAmount', 'refused')) return false;
    if (millsOf(amount) % 10 !== 0 && is('fractionOfGrosz', 'refused')) return false;
    return sign > 0 || millsOf(amount) <= mills[account] + millsOf(overdraft);
  }

  function move(account, sign, amount) {
    if (!mayMove(account, sign, amount)) return false;
    const booked = is('balances', 'exact') ? 10 * Math.round(amount * 100) : millsOf(amount);
    mills[account] += sign * booked;
    return true;
  }

  const isUsable = (card) => card.account !== null && card.pin !== undefined;
  const pay = (card, sign, amount) => isUsable(card) && move(card.account, sign, amount);
  const isPin = (pin) => /^\d{4}$/.test(pin);

  function opens(card, pin) {
    if (is('lock', 'after-three') && card.strikes === 3) return false;
    card.strikes = pin === card.pin ? 0 : card.strikes + 1;
    return pin === card.pin;
  }

  function changePin(card, old, pin, again) {
    if (!opens(card, old) || pin !== again || !isPin(pin)) return false;
    if (pin === old && is('samePin', 'refused')) return false;
    card.pin = pin;
    return true;
  }

  function admits(isLoggedIn) {
    if (is('login', 'each-call')) session = undefined;
    return isLoggedIn || is('login', 'optional');
  }

  const atAccount = (sign) => (account, amount) =>
    move(account, sign, amount)
      ? mills[account] / 1000
      : refusal('accountRefusal', mills[account] / 1000);
  const atCard =
    (operation) =>
    (card, ...args) =>
      operation(cards[card], ...args) || refusal('cardRefusal');
  const atAtm =
    (operation) =>
    (_atm, card, ...args) =>
      (card !== null && admits(session === cards[card]) && operation(cards[card], ...args)) ||
      refusal('atmRefusal');

  return {
    'account.balance': (account) => mills[account] / 1000,
    'account.deposit': atAccount(1),
    'account.withdraw': atAccount(-1),
    'card.pin-check': (card, pin) => opens(cards[card], pin),
    'card.pin-change': atCard(changePin),
    'card.deposit': atCard((card, amount) => pay(card, 1, amount)),
    'card.withdraw': atCard((card, amount) => pay(card, -1, amount)),
    'card.link'(card, account) {
      if (account === null && is('nullAccount', 'throws')) return THROWS;
      if (cards[card].account === null) cards[card].account = account;
      else if (is('secondAccount', 'throws')) return THROWS;
    },
    'card.init'(card, pin, again) {
      if (cards[card].hadInit) return is('secondInit', 'throws') ? THROWS : undefined;
      if (pin === again && isPin(pin)) Object.assign(cards[card], { pin, hadInit: true });
      else if (is('cardRefusal', 'throws')) return THROWS;
    },
    'card.get-account': (card) => cards[card].account ?? refusal('missingAccount', null),
    'atm.login'(_atm, card, pin) {
      const mayTry =
        cards[card] && (cards[card].account !== null || is('unlinkedLogin', 'accepted'));
      session = mayTry && opens(cards[card], pin) ? cards[card] : undefined;
      return session ? true : refusal('atmRefusal');
    },
    'atm.balance'(_atm, account) {
      if (is('strangersBalance', 'throws') && session?.account !== account) return THROWS;
      return admits(session) ? mills[account] / 1000 : refusal('atmRefusal', 0);
    },
    'atm.pin-change': atAtm(changePin),
    'atm.deposit': atAtm((card, amount) => pay(card, 1, amount)),
    'atm.withdraw': atAtm((card, amount) => amount <= maxWithdrawal && pay(card, -1, amount)),
    'atm.transfer': atAtm((card, recipient, amount) => {
      if (recipient === null || !isUsable(card) || !mayMove(card.account, -1, amount)) return false;
      if (recipient === card.account) return is('sameAccountTransfer', 'accepted');
      return pay(card, -1, amount) && move(recipient, 1, amount);
    }),
  };
}
