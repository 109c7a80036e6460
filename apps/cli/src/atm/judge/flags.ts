import { delimiter } from 'node:path';
import type { CheckOptions } from '@x/atm-grader';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { jsonOption, seedOption } from '../../options.js';
import { EXIT } from '../../output.js';

/** The flags of every command that runs submitted code. */
export interface RunFlags {
  seed: number;
  timeout?: number;
  assignment?: string;
  classpath?: string[];
  strict?: boolean;
  trust?: boolean;
  json?: boolean;
}

/** The flags that `check` and `grade` share. */
export interface JudgeFlags extends RunFlags {
  points?: number;
  html?: string;
  csv?: string;
  csvDelimiter?: ',' | ';';
  junit?: string;
}

/** A commander parser for a number above zero, with a decimal point or comma. */
function positiveNumber(max: number): (text: string) => number {
  return (text) => {
    const value = Number(text.replace(/^(\d+),(\d\d?)$/, '$1.$2'));
    if (value > 0 && value <= max) return value;
    throw new InvalidArgumentError(`It must be a number above 0, and at most ${max}.`);
  };
}

/** Adds the {@link RunFlags}, and lets Ctrl-C end the command with its usual code. */
export function addRunFlags(command: Command): Command {
  return command
    .option('--assignment <file>', "the teacher's own assignment, as `atm init` writes it")
    .option(
      '--classpath <path>',
      `jars or folders of them that Java code needs, with "${delimiter}" between`,
      (text) => text.split(delimiter).filter(Boolean),
    )
    .option('--strict', 'let edge rules count too')
    .addOption(seedOption(1))
    .option('--timeout <seconds>', 'the time for one call (default: 2)', positiveNumber(3600))
    .addOption(jsonOption())
    .hook('preAction', () => {
      // On exit, the grader kills its children and removes its folders.
      process.once('SIGINT', () => process.exit(EXIT.interrupted));
    });
}

/** Adds the {@link RunFlags}, and those that decide a mark. */
export function addMarkFlags(command: Command): Command {
  return addRunFlags(command).option(
    '--points <number>',
    "what a mark of 1 is worth (default: the assignment's, or 100)",
    positiveNumber(1e6),
  );
}

/** Adds the {@link JudgeFlags}. */
export function addJudgeFlags(command: Command): Command {
  return addMarkFlags(command)
    .addOption(trustOption())
    .option('--html <file>', 'write a self-contained HTML report')
    .option('--csv <file>', 'write a spreadsheet')
    .addOption(
      new Option('--csv-delimiter <mark>', 'a comma by default; Polish Excel expects ";"').choices([
        ',',
        ';',
      ]),
    )
    .option('--junit <file>', 'write JUnit XML');
}

/** The flags that the library takes as options. */
export function checkOptionsOf(flags: JudgeFlags): CheckOptions {
  const { seed, timeout, assignment, classpath, strict, trust, points } = flags;
  return { seed, timeout, assignment, classpath, strict, trust, points };
}

export const trustOption = (): Option =>
  new Option('--trust', 'lift the sandbox, and run the code with your rights');

export const langOption = (): Option =>
  new Option('--lang <language>', 'the language that students read')
    .choices(['en', 'pl'])
    .default('en');

export const visibilityOption = (): Option =>
  new Option(
    '--visibility <when>',
    'when students see it on Gradescope (default: visible)',
  ).choices(['visible', 'after_due_date', 'after_published', 'hidden']);
