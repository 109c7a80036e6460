// A child process: loads the modules named by its argument, and serves them on descriptor 3.
import { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import type { Message } from '../../process/breakdown.js';
import { messageOf } from '../../process/error.js';
import { serve, type Request } from '../../protocol/serve.js';
import { PROTOCOL_VERSION } from '../../protocol/vocabulary.js';
import { LateWork } from './late-work.js';
import { loadModules, type ModuleSetup } from './load.js';
import { blockOnPrints } from './prints.js';

type HostRequest = Request | { op: 'hello' } | { op: 'overlap'; calls: Request[] };

// Taken off the arguments, so that the module does not think it was run as a script.
const setup = JSON.parse(process.argv.pop()!) as ModuleSetup;
const channel = new Socket({ fd: 3 });
const lateWork = new LateWork();
let answer: ReturnType<typeof serve>;
let origin: string | undefined;

blockOnPrints();
// The reference and the mutants call this whenever they make an object.
Object.defineProperty(globalThis, Symbol.for('@x/atm.onCreate'), {
  value: (part: string) => (origin ??= part),
});

async function greet(): Promise<Message> {
  try {
    const { create, ...notation } = await loadModules(setup);
    answer = serve(create, () => lateWork.freeTimers());
    lateWork.holdTimers();
    return { result: { protocol: PROTOCOL_VERSION, language: 'javascript', ...notation } };
  } catch (error) {
    return { fault: `the module cannot be loaded: ${messageOf(error).trim()}` };
  }
}

// The scratch folder has another name in each run, and reports must not.
function withoutScratch(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? value.replaceAll(setup.scratch, '') : value;
}

async function answerAny(request: HostRequest): Promise<Message> {
  if (request.op === 'hello') return greet();
  if (request.op !== 'overlap') return answer(request);
  return { results: await Promise.all(request.calls.map(answer)) };
}

async function reply(line: string): Promise<void> {
  const request = JSON.parse(line) as (HostRequest | { op: 'ping' }) & { id: number };
  const outcome = request.op === 'ping' ? {} : await lateWork.during(() => answerAny(request));
  const replacer = outcome.error || outcome.fault || outcome.results ? withoutScratch : undefined;
  channel.write(`${JSON.stringify({ id: request.id, ...outcome, origin }, replacer)}\n`);
}

createInterface({ input: channel })
  .on('line', (line) => void reply(line))
  .on('close', () => process.exit());
