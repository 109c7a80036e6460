/** One of the answers to a question. A pipe gives its `value`. */
export interface Choice<Value extends string> {
  value: Value;
  label: string;
}

/** Questions and answers, with a person or with a pipe. */
export interface Dialogue {
  /** Whether someone is there to try again after a refusal. */
  readonly interactive: boolean;
  text(question: string): Promise<string>;
  /** The answer is never shown. */
  secret(question: string): Promise<string>;
  choose<Value extends string>(question: string, choices: Choice<Value>[]): Promise<Value>;
  /** Whether there is more to do. A person is asked the question, if there is one. */
  goesOn(question?: string): Promise<boolean>;
  /** A result, for stdout. */
  show(title: string, text: string): void;
  /** The reason for a refusal. */
  warn(text: string): void;
  close(): void;
}

/** The person pressed Ctrl-C, Ctrl-D or Escape. */
export class Interrupted extends Error {}
