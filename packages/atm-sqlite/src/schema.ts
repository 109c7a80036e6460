/** "QATM", in the file's header. */
export const APPLICATION_ID = 0x5141544d;

/** The version of the format, in the file's header. */
export const VERSION = 1;

/** What keeps the ledger append-only and the balances in step with it. The audit looks for each. */
export const TRIGGERS = {
  ledger_moves_money: `after insert on ledger begin
    update accounts set balance = balance - new.amount where number = new.debit;
    update accounts set balance = balance + new.amount where number = new.credit;
  end`,
  ledger_is_not_updated: `before update on ledger begin
    select raise(abort, 'the ledger is append-only');
  end`,
  ledger_is_not_deleted: `before delete on ledger begin
    select raise(abort, 'the ledger is append-only');
  end`,
};

/**
 * Money is in grosze, and time in milliseconds since 1970. A ledger row holds both entries of an
 * operation, so it cannot be out of balance. A side with no account is the bank's cash.
 */
export const SCHEMA = `
pragma bank.application_id = ${APPLICATION_ID};
pragma bank.user_version = ${VERSION};

create table bank.accounts (
  number integer primary key,
  position integer not null unique,
  name text,
  balance integer not null default 0 check (balance between 0 and 1000000000000000)
) strict;

create table bank.cards (
  number integer primary key,
  position integer not null unique,
  account integer references accounts,
  pin_hash text not null,
  wrong_pins integer not null default 0,
  pin_checks integer not null default 0
) strict;

create table bank.ledger (
  id integer primary key,
  time integer not null,
  key text,
  amount integer not null check (amount > 0),
  debit integer references accounts,
  debit_balance integer,
  credit integer references accounts,
  credit_balance integer,
  check (debit is not credit)
) strict;

create unique index bank.ledger_by_key on ledger (key) where key is not null;
create index bank.ledger_by_debit on ledger (debit) where debit is not null;
create index bank.ledger_by_credit on ledger (credit) where credit is not null;

${Object.entries(TRIGGERS)
  .map(([name, body]) => `create trigger bank.${name} ${body};`)
  .join('\n')}
`;
