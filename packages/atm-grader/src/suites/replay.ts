import type { Answer, Recording } from './runner.js';

/**
 * The recording, if any, in which every call got the answer that this implementation gives.
 * Tests see nothing but answers, so they would do just the same again, and need not be run.
 */
export async function replay(
  recordings: Recording[],
  answer: Answer,
): Promise<Recording | undefined> {
  let alike = recordings;
  for (let at = 0; alike[0]; at++) {
    const request = alike[0].steps[at]?.request;
    if (!request) return alike[0];
    const transcript = transcribe(request, await answer(request));
    alike = alike.filter(({ steps }) => steps[at]?.transcript === transcript);
  }
  return undefined;
}

/** A call and its answer, as text that is the same whenever they are. */
export function transcribe(request: object, reply: object): string {
  return JSON.stringify([request, reply]);
}
