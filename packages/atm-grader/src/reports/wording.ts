import type { Score, SubmissionReport } from '../judge/report.js';
import { formatSuite } from './suite-text.js';

/** `12/14` */
export function fraction({ passed, total }: Score): string {
  return `${passed}/${total}`;
}

/** What a report says beside its rules: the error, the extra methods, the notes and the tests. */
export function remarks({ error, extraMethods, notes, tests }: SubmissionReport): string[] {
  return [
    ...(error ? [error.message] : []),
    ...(extraMethods.length > 0 ? [describeExtraMethods(extraMethods)] : []),
    ...notes,
    ...(tests ? [formatSuite(tests)] : []),
  ];
}

/** The sentence about public methods outside the interfaces. */
export function describeExtraMethods(methods: string[]): string {
  return `Public methods outside the interfaces: ${methods.join(', ')}.`;
}

/** The text without what XML and HTML cannot hold: control characters and halves of characters. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD');
}
