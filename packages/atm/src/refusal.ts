import { AtmError } from './error.js';

/** Asks an object that may refuse by throwing. Gives `undefined` if it does. */
export function ask<Answer>(question: () => Answer): Answer | undefined {
  try {
    return question();
  } catch (error) {
    // A refusal changes nothing, so money that went astray must not pass for one.
    if (error instanceof AtmError && error.code === 'refund-failed') throw error;
    return undefined;
  }
}

/** Whether an operation that refuses by throwing was carried out. */
export function succeeds(operation: () => void): boolean {
  return (
    ask(() => {
      operation();
      return true;
    }) ?? false
  );
}
