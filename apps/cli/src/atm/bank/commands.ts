import { type Command, Option } from 'commander';
import { jsonOption, wholeNumber } from '../../options.js';
import type { StatementOptions } from './statement.js';

const BANK_EXAMPLES = `
Examples:
  ACCOUNT=$(quartet atm bank open bank.db --name "Pan Twardowski" --deposit "1 200,00 zł")
  quartet atm bank issue bank.db $ACCOUNT --ask-pin
  quartet atm terminal bank.db
  quartet atm bank statement bank.db $ACCOUNT --csv > statement.csv
  quartet atm bank audit bank.db`;

const TERMINAL_EXAMPLES = `
From a pipe it reads an answer a line: the card, its PIN, then any of
  balance
  deposit     AMOUNT
  withdraw    AMOUNT
  transfer    ACCOUNT, AMOUNT
  change-pin  OLD PIN, NEW PIN, NEW PIN
  log-out     the next card and its PIN
and stops at the first refusal, with exit code 1. The demo's cards are 1, 2 and 3.

Examples:
  quartet atm terminal
  quartet atm terminal bank.db
  printf '%s\\n' 1 1234 withdraw 12,50 balance | quartet atm terminal`;

interface Json {
  json?: boolean;
}

export function addBankCommands(parent: Command): void {
  const bank = parent
    .command('bank')
    .description('keep accounts and cards in one SQLite file')
    .addHelpText('after', BANK_EXAMPLES);
  const onFile = (name: string, description: string) =>
    bank
      .command(name)
      .description(description)
      .argument('<file>', 'the bank file')
      .addOption(jsonOption());

  onFile('open', 'open an account and print its number; a missing file becomes a new bank')
    .option('--name <name>', "the holder's name")
    .option('--deposit <amount>', 'the opening balance, such as 12,50 or "1 200 zł"')
    .action(async (file: string, options: Json & { name?: string; deposit?: string }) =>
      (await import('./open.js')).open(file, options),
    );

  onFile('issue', 'issue a card for an account and print its number')
    .argument('<account>', 'the account number')
    .option(
      '--ask-pin',
      'ask twice for a PIN to use in place of 0000 (two lines of a pipe will do)',
    )
    .action(async (file: string, account: string, options: Json & { askPin?: boolean }) =>
      (await import('./issue.js')).issue(file, account, options),
    );

  onFile('unlock', 'unlock a card that three wrong PINs have locked')
    .argument('<card>', 'the card number')
    .action(async (file: string, card: string, options: Json) =>
      (await import('./unlock.js')).unlock(file, card, options),
    );

  onFile('list', 'list the accounts with their balances and cards').action(
    async (file: string, options: Json) => (await import('./list.js')).list(file, options),
  );

  onFile('statement', "print an account's operations, oldest first")
    .argument('<account>', 'the account number')
    .addOption(new Option('--csv', 'print them as CSV').conflicts('json'))
    .option('--last <count>', 'only the latest so many', wholeNumber(1, 1_000_000))
    .action(async (file: string, account: string, options: StatementOptions) =>
      (await import('./statement.js')).statement(file, account, options),
    );

  onFile('audit', 'check the ledger against the balances; exit 1 if they disagree').action(
    async (file: string, options: Json) => (await import('./audit.js')).audit(file, options),
  );

  parent
    .command('terminal')
    .description('use a cash machine, on a bank file or a demo bank')
    .argument('[file]', 'the bank file; without it, a demo bank that is not saved')
    .addHelpText('after', TERMINAL_EXAMPLES)
    .action(async (file?: string) => (await import('./terminal.js')).terminal(file));
}
