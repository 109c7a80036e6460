// A child process: loads the module named by its argument, and serves it on descriptor 3.
import { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { messageOf } from '../../process/error.js';
import type { Message } from '../../process/limited-process.js';
import { serve, type Request } from '../../protocol/serve.js';
import { PROTOCOL_VERSION } from '../../protocol/vocabulary.js';
import { loadModule } from './load.js';
import { blockOnPrints } from './prints.js';

// Taken off the arguments, so that the module does not think it was run as a script.
const path = process.argv.pop()!;
const channel = new Socket({ fd: 3 });
let answer: ReturnType<typeof serve>;

blockOnPrints();

async function greet(): Promise<Message> {
  try {
    const { create, ...notation } = await loadModule(path);
    answer = serve(create);
    return { result: { protocol: PROTOCOL_VERSION, language: 'javascript', ...notation } };
  } catch (error) {
    return { fault: `the module cannot be loaded: ${messageOf(error).trim()}` };
  }
}

async function reply(line: string): Promise<void> {
  const request = JSON.parse(line) as (Request | { op: 'hello' }) & { id: number };
  const outcome = await (request.op === 'hello' ? greet() : answer(request));
  channel.write(`${JSON.stringify({ id: request.id, ...outcome })}\n`);
}

createInterface({ input: channel })
  .on('line', (line) => void reply(line))
  .on('close', () => process.exit());
