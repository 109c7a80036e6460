import { type Bank, openBank } from '@x/atm-sqlite';

/** Uses the bank in a file, and closes it. A mistyped path must not become a bank unasked. */
export async function withBank<Result>(
  file: string,
  use: (bank: Bank) => Result | Promise<Result>,
  { create = false } = {},
): Promise<Result> {
  const bank = openBank(file, { create });
  try {
    return await use(bank);
  } finally {
    bank.close();
  }
}
