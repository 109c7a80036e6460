#!/usr/bin/env node
import { CommanderError } from 'commander';
import { EXIT, printError } from './output.js';
import { createProgram } from './program.js';

// `quartet … | head` closes the pipe early, which is no error of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  printError(error);
  process.exit(EXIT.failure);
});

try {
  await createProgram().parseAsync();
} catch (error) {
  const commanderHasSpoken = error instanceof CommanderError;
  if (!commanderHasSpoken) printError(error);
  process.exitCode = commanderHasSpoken && error.exitCode === 0 ? 0 : EXIT.failure;
}
