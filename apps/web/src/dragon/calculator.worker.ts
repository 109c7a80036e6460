import { balance, DragonError, odds } from '@x/dragon';

const JOBS = { odds, balance };
export type Jobs = typeof JOBS;

/** A job's result, or nothing if the package refused it as too large. */
export type Answer<Name extends keyof Jobs> = { value: ReturnType<Jobs[Name]> } | 'too-large';

onmessage = ({ data: [name, args] }: MessageEvent<[keyof Jobs, unknown[]]>) => {
  try {
    postMessage({ value: (JOBS[name] as (...args: unknown[]) => unknown)(...args) });
  } catch (error) {
    if (!(error instanceof DragonError && error.code === 'limit-exceeded')) throw error;
    postMessage('too-large');
  }
};
