import * as clack from '@clack/prompts';
import { print } from '../../output.js';
import { type Dialogue, Interrupted } from './dialogue.js';

// Ctrl-D ends stdin behind the prompt's back, which would leave it waiting with the cursor hidden.
const inputEnded = new AbortController();
process.once('beforeExit', () => inputEnded.abort());

const onScreen = { output: process.stderr, signal: inputEnded.signal };

async function answer<Value>(asked: Promise<Value>): Promise<Exclude<Value, symbol>> {
  const value = await asked;
  if (typeof value === 'symbol') throw new Interrupted();
  return value as Exclude<Value, symbol>;
}

/** A dialogue with a person at a terminal. */
export const prompts: Dialogue = {
  interactive: true,
  text: (message) => answer(clack.text({ message, ...onScreen })),
  secret: (message) => answer(clack.password({ message, ...onScreen })),
  async choose(message, choices) {
    const value = await answer(clack.select<string>({ message, options: choices, ...onScreen }));
    return choices.find((choice) => choice.value === value)!.value;
  },
  goesOn: async (message) => !message || answer(clack.confirm({ message, ...onScreen })),
  show(title, text) {
    clack.note(text, title, { format: (line) => line, ...onScreen });
    if (!process.stdout.isTTY) print(text);
  },
  warn: (text) => clack.log.error(text, onScreen),
  close: () => clack.outro('', onScreen),
};
