import { createInterface } from 'node:readline';
import { print, printNote } from '../../output.js';
import type { Dialogue } from './dialogue.js';

/** A dialogue that takes an answer from each line of stdin. No message repeats one: it may be a PIN. */
export function pipedLines(): Dialogue {
  const reader = createInterface({ input: process.stdin, crlfDelay: Infinity });
  const lines = reader[Symbol.asyncIterator]();
  let lineNumber = 0;
  let waiting = '';

  async function goesOn(): Promise<boolean> {
    while (waiting === '') {
      const line = await lines.next();
      if (line.done) return false;
      lineNumber++;
      waiting = line.value.trim();
    }
    return true;
  }

  async function next(question: string): Promise<string> {
    if (!(await goesOn())) throw new Error(`The input ended with no answer to "${question}".`);
    const answer = waiting;
    waiting = '';
    return answer;
  }

  return {
    interactive: false,
    text: next,
    secret: next,
    goesOn,
    async choose(question, choices) {
      const word = (await next(question)).toLowerCase();
      const values = choices.map(({ value }) => value);
      const chosen = values.find((value) => value === word);
      if (chosen !== undefined) return chosen;
      throw new Error(`line ${lineNumber}: "${question}" must be one of ${values.join(', ')}.`);
    },
    show: (_title, text) => print(text),
    warn: (text) => printNote(`refused: line ${lineNumber}: ${text}`),
    close() {
      reader.close();
      process.stdin.destroy();
    },
  };
}
