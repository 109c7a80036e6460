import {
  balance,
  type BalanceOptions,
  DragonError,
  type Fight,
  finishFight,
  odds,
} from '@x/dragon';
import type { Design } from './link.js';

const JOBS = {
  odds: (subject: Design | Fight) => odds(subject),
  balance: (design: Design, options: BalanceOptions) => balance(design, options),
  finish(fight: Fight, lastEvents: number) {
    const { state, events } = finishFight(fight);
    return { state, events: events.slice(-lastEvents) };
  },
};
export type Jobs = typeof JOBS;

/** A job's result, or why there is none. */
export type Answer<Name extends keyof Jobs> =
  { value: ReturnType<Jobs[Name]> } | 'tooLarge' | 'failed';

onmessage = ({ data: [name, args] }: MessageEvent<[keyof Jobs, unknown[]]>) => {
  try {
    postMessage({ value: (JOBS[name] as (...args: unknown[]) => unknown)(...args) });
  } catch (error) {
    if (!(error instanceof DragonError && error.code === 'limit-exceeded')) throw error;
    postMessage('tooLarge');
  }
};
