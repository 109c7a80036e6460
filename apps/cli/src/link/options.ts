import { SHIFTS } from '@x/link-path';
import { type Command, Option } from 'commander';
import { jsonOption } from '../options.js';

export const shiftOption = () =>
  new Option('--shift <mode>', 'how tiles slide after a match').choices(SHIFTS).default('none');

/** Adds the options of every command that reads a board. They are those of `parseBoard`. */
export const withBoardOptions = (command: Command): Command =>
  command
    .addOption(shiftOption())
    .option('--no-outside', 'paths may not run round the board')
    .option('--groups <list>', 'kinds that match each other, as in ab,wxyz', (list) =>
      list.split(','),
    )
    .addOption(jsonOption());
