import { InvalidArgumentError, Option, type Command } from 'commander';
import { jsonOption, seedOption } from '../../options.js';
import { EXIT } from '../../output.js';

/** The flags that `check` and `grade` share. */
export interface JudgeFlags {
  seed: number;
  strict?: boolean;
  timeout?: number;
  json?: boolean;
  html?: string;
  csv?: string;
  csvDelimiter?: ',' | ';';
  junit?: string;
}

/** A commander parser for a number above zero, with a decimal point or comma. */
export function positiveNumber(max: number): (text: string) => number {
  return (text) => {
    const value = Number(text.replace(/^(\d+),(\d\d?)$/, '$1.$2'));
    if (value > 0 && value <= max) return value;
    throw new InvalidArgumentError(`It must be a number above 0, and at most ${max}.`);
  };
}

/** Adds the {@link JudgeFlags}, and lets Ctrl-C end the command with its usual code. */
export function addJudgeFlags(command: Command): Command {
  return command
    .option('--strict', 'let edge rules decide the verdict too')
    .addOption(seedOption(1))
    .option('--timeout <seconds>', 'the time for one call (default: 2)', positiveNumber(3600))
    .addOption(jsonOption())
    .option('--html <file>', 'write a self-contained HTML report')
    .option('--csv <file>', 'write a spreadsheet')
    .addOption(
      new Option('--csv-delimiter <mark>', 'a comma by default; Polish Excel expects ";"').choices([
        ',',
        ';',
      ]),
    )
    .option('--junit <file>', 'write JUnit XML')
    .hook('preAction', () => {
      // On exit, the grader kills its children and removes its folders.
      process.once('SIGINT', () => process.exit(EXIT.interrupted));
    });
}
