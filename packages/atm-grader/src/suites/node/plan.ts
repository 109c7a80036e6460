import { NAME_JOINT } from '../outcome.js';

/** The body of a test, a suite or a hook. A second parameter is a callback for its end. */
export type Body = (context: unknown, done: (error?: Error) => void) => unknown;

/** When a hook runs. */
export const HOOKS = ['before', 'after', 'beforeEach', 'afterEach'] as const;

/** A test or a suite, as it was declared. */
export class Entry {
  readonly children: Entry[] = [];
  readonly hooks: Record<(typeof HOOKS)[number], Body[]> = {
    before: [],
    after: [],
    beforeEach: [],
    afterEach: [],
  };
  /** With the names of the suites and tests around it. No two entries share it. */
  readonly fullName: string;

  constructor(
    readonly name: string,
    readonly kind: 'suite' | 'test',
    readonly parent?: Entry,
    readonly body?: Body,
    readonly isSkipped = false,
  ) {
    const namesakes = parent?.children.filter((other) => other.name === name).length ?? 0;
    const own = namesakes > 0 ? `${name} (${namesakes + 1})` : name;
    this.fullName = parent?.fullName ? parent.fullName + NAME_JOINT + own : own;
    parent?.children.push(this);
  }

  /** The suites and tests around it, the outermost first. */
  get ancestors(): Entry[] {
    return this.parent ? [...this.parent.ancestors, this.parent] : [];
  }

  /** Itself if it is a test, or else the tests in it. */
  get tests(): Entry[] {
    return this.kind === 'test' ? [this] : this.children.flatMap((child) => child.tests);
  }

  /** Adds a child, given the arguments of `test` or `describe`: `[name][, options][, body]`. */
  declare(kind: Entry['kind'], args: unknown[], isSkipped = false): Entry {
    const body = args.find((arg) => typeof arg === 'function') as Body | undefined;
    const options = Object(args.find((arg) => typeof arg === 'object')) as Record<string, unknown>;
    const name = typeof args[0] === 'string' ? args[0] : body?.name || '<anonymous>';
    return new Entry(name, kind, this, body, isSkipped || !!(options.skip || options.todo));
  }
}
