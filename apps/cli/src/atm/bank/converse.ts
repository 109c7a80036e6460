import { AtmError } from '@x/atm';
import { EXIT } from '../../output.js';
import { type Dialogue, Interrupted } from './dialogue.js';
import { pipedLines } from './piped-lines.js';
import { prompts } from './prompts.js';

/** Holds a dialogue on stdin, and sets the exit code if it ends in a refusal or with Ctrl-C. */
export async function converse(talk: (dialogue: Dialogue) => Promise<void>): Promise<void> {
  const dialogue = process.stdin.isTTY ? prompts : pipedLines();
  try {
    await talk(dialogue);
  } catch (error) {
    if (error instanceof AtmError) dialogue.warn(error.message);
    else if (!(error instanceof Interrupted)) throw error;
    process.exitCode = error instanceof AtmError ? EXIT.negative : EXIT.interrupted;
  } finally {
    dialogue.close();
  }
}
