import { AtmError, checkNewPin } from '@x/atm';
import type { Connection } from './connection.js';
import { LIMITS } from './limits.js';
import { unusedNumber } from './numbers.js';
import { hashPin, isPinHash, matchesHash } from './pin-hash.js';
import type { Store } from './store.js';
import { trouble } from './trouble.js';

interface Card {
  account: number | null;
  pinHash: string;
  wrongPins: number;
}

function readCard(sql: Connection, number: number): Card {
  const card = sql.get(
    'select account, pin_hash as pinHash, wrong_pins as wrongPins from cards where number = ?',
    number,
  ) as Card | undefined;
  if (!card || !isPinHash(card.pinHash)) throw trouble('damaged', sql.path);
  return card;
}

function unlockedCard(sql: Connection, number: number): Card {
  const card = readCard(sql, number);
  if (card.wrongPins >= LIMITS.wrongPins) throw new AtmError('card-locked');
  return card;
}

/** Issues a card, and gives its number. */
export function insertCard(sql: Connection, account: number | null, pinHash: string): number {
  return sql.run(
    `insert into cards (number, account, pin_hash, position)
     select ?, ?, ?, ifnull(max(position), 0) + 1 from cards`,
    unusedNumber(sql, 'card'),
    account,
    pinHash,
  );
}

/** The account whose money the card may move now. */
export function accountOfCard(sql: Connection, card: number): number {
  const account = sql.integer(
    'select account from cards where number = ? and wrong_pins < ?',
    card,
    LIMITS.wrongPins,
  );
  if (account !== undefined) return account;
  // Throws if the lock is the reason.
  unlockedCard(sql, card);
  throw new AtmError('no-account');
}

/** Links the card, for good. */
export function linkCard(sql: Connection, card: number, account: number): void {
  if (readCard(sql, card).account !== null) throw new AtmError('already-linked');
  sql.run('update cards set account = ? where number = ?', account, card);
}

/** Forgets the card's wrong PINs. */
export function unlockCard(sql: Connection, card: number): void {
  sql.run('update cards set wrong_pins = 0 where number = ?', card);
}

/** Throws unless this is the card's PIN. The try is on the disk before its answer is given. */
export function verifyPin(store: Store, card: number, pin: string): string {
  // Hashing is slow, so it is done before the file is locked, and again only if the PIN changed.
  const seen = store.read((sql) => unlockedCard(sql, card)).pinHash;
  const matchedSeen = matchesHash(pin, seen);
  const { pinHash, wrongPins } = store.write((sql) => {
    const { pinHash, wrongPins: before } = unlockedCard(sql, card);
    const right = pinHash === seen ? matchedSeen : matchesHash(pin, pinHash);
    const wrongPins = right ? 0 : before + 1;
    // A right PIN writes too. Otherwise a full disk would tell it from wrong ones, and count none.
    sql.run(
      'update cards set wrong_pins = ?, pin_checks = pin_checks + 1 where number = ?',
      wrongPins,
      card,
    );
    return { pinHash, wrongPins };
  });
  if (wrongPins === 0) return pinHash;
  const left = LIMITS.wrongPins - wrongPins;
  if (left === 0) throw new AtmError('card-locked');
  throw new AtmError('wrong-pin', `The PIN is wrong. Tries left before the card locks: ${left}.`);
}

/** Sets a new PIN, given the old one and the new one twice. */
export function changePin(
  store: Store,
  card: number,
  [oldPin, newPin, newPinConfirm]: [string, string, string],
  scryptCost: number,
): void {
  const oldHash = verifyPin(store, card, oldPin);
  checkNewPin(newPin, newPinConfirm);
  const newHash = hashPin(newPin, scryptCost);
  store.write((sql) => {
    // Of two changes at once, the later no longer knows the PIN.
    if (unlockedCard(sql, card).pinHash !== oldHash) throw new AtmError('wrong-pin');
    sql.run('update cards set pin_hash = ? where number = ?', newHash, card);
  });
}
