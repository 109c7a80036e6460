import { readSync, writeSync } from 'node:fs';
import type { Message } from '../../process/limited-process.js';

const DESCRIPTOR = 3;
const NEWLINE = 10;
const buffer = Buffer.alloc(2 ** 16);
let requestId: unknown;
/** The calls that the grader expects, with their answers, the next one last. */
let forecast: [request: Message, reply: Message][] = [];
let foreseen = 0;

/** Waits for the grader's next request. It blocks, since the tests call their objects directly. */
export function receive(): Message {
  const chunks: Buffer[] = [];
  do {
    const length = readSync(DESCRIPTOR, buffer);
    if (length === 0) process.exit();
    chunks.push(Buffer.from(buffer.subarray(0, length)));
  } while (chunks.at(-1)!.at(-1) !== NEWLINE);
  const request = JSON.parse(Buffer.concat(chunks).toString()) as Message;
  requestId = request.id;
  if (request.forecast) forecast = (request.forecast as typeof forecast).reverse();
  return request;
}

/** Sends a message as the reply to the latest request, and gives the next request. */
export function exchange(message: Message): Message {
  writeSync(DESCRIPTOR, `${JSON.stringify({ id: requestId, foreseen, ...message })}\n`);
  foreseen = 0;
  return receive();
}

/** Gives the answer to a call, from the forecast for as long as that holds. */
export function call(request: Message): Message {
  const [expected, reply] = forecast.pop() ?? [];
  if (reply && JSON.stringify(expected) === JSON.stringify(request)) {
    foreseen++;
    return reply;
  }
  forecast = [];
  return exchange(request);
}
