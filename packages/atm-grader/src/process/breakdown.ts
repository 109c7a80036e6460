/** A line of JSON, in either direction. */
export type Message = Record<string, unknown>;

/** How a process ended. */
export type BreakdownKind =
  'timeout' | 'memory' | 'output' | 'exit' | 'signal' | 'spawn' | 'stopped';

/** A process has hung, crashed or passed a limit, and is gone. */
export class Breakdown extends Error {
  /** By this the contract tells it from a refusal. */
  readonly code = 'breakdown';
  readonly isFatal = true;

  constructor(
    readonly kind: BreakdownKind,
    /** What the process did, such as `gave no answer in 2 s`. */
    readonly what: string,
  ) {
    super(`the program ${what}`);
  }
}

/** Whether the machine may be to blame: it can pause a process, or kill one for another's memory. */
export function mayBeChance(error: unknown): error is Breakdown {
  return error instanceof Breakdown && (error.kind === 'timeout' || error.kind === 'signal');
}

/** Runs `attempt`, which starts a fresh process, a second time if the first may have been unlucky. */
export function withSecondChance<T>(attempt: () => Promise<T>): Promise<T> {
  return attempt().catch((error: unknown) => {
    if (mayBeChance(error)) return attempt();
    throw error;
  });
}
