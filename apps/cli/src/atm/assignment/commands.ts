import type { AutograderOptions, InitOptions } from '@x/atm-grader';
import { Option, type Command } from 'commander';
import { jsonOption } from '../../options.js';
import { inert, print, printJson, printNote } from '../../output.js';
import { addMarkFlags, langOption, visibilityOption } from '../judge/flags.js';

const EDIT_NEXT = `To change the assignment, edit assignment.json, then make the handout and starter that
match it: quartet atm init OTHER_FOLDER --assignment FILE`;

function printWritten(written: string[], json = false): void {
  if (json) printJson({ written });
  else for (const path of written) print(`Wrote ${inert(path)}`);
}

export function addAssignmentCommands(parent: Command): void {
  parent
    .command('init')
    .description('write an assignment file, a handout and a starter project')
    .argument('<folder>', 'where to write them; nothing is overwritten')
    .option('--assignment <file>', 'follow this assignment file, instead of writing one')
    .addOption(
      new Option('--starter <language>', 'what students program in')
        .choices(['java', 'typescript'])
        .default('java'),
    )
    .addOption(langOption())
    .addOption(jsonOption())
    .action(async (folder: string, { json, ...options }: InitOptions & { json?: boolean }) => {
      const { initAssignment } = await import('@x/atm-grader');
      printWritten(initAssignment(folder, options), json);
      if (options.assignment === undefined) printNote(EDIT_NEXT);
    });

  const autograder = parent
    .command('autograder')
    .description('write an autograder zip for Gradescope')
    .argument('<zip>', 'the file to write, such as autograder.zip; it is not overwritten');
  addMarkFlags(autograder)
    .addOption(visibilityOption())
    .action(async (zip: string, { json, ...options }: AutograderOptions & { json?: boolean }) => {
      const { writeAutograder } = await import('@x/atm-grader');
      await writeAutograder(zip, options);
      printWritten([zip], json);
    });
}
