import Table from 'cli-table3';
import picocolors from 'picocolors';

/** Exit codes other than success. */
export const EXIT = { negative: 1, failure: 2, interrupted: 130 } as const;

/** Colours for stdout: off in a pipe and under `NO_COLOR`. */
export const colors = picocolors.createColors(
  process.stdout.isTTY ? process.stdout.hasColors() : false,
);

/** Users' text with its control characters spelled out, so that it cannot steer the terminal. */
export function inert(text: string): string {
  return text.replace(
    /[^\P{Cc}\n\t]/gu,
    (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
}

/** Prints a result, on stdout. */
export function print(text = ''): void {
  process.stdout.write(`${text}\n`);
}

/** Prints a result for `--json`. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** Prints progress or an aside, on stderr. */
export function printNote(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** Prints an error's message, without a stack. */
export function printError(error: unknown): void {
  printNote(`error: ${inert(error instanceof Error ? error.message : String(error))}`);
}

const BORDERS = ['top', 'bottom', 'left', 'right', 'mid'].flatMap((side) =>
  ['', '-mid', '-left', '-right'].map((part) => [side + part, ''] as const),
);

/** Prints aligned columns. Pass users' text through {@link inert} first. */
export function printTable(
  head: string[],
  rows: string[][],
  aligns: ('left' | 'right')[] = [],
): void {
  const table = new Table({
    head: head.map(colors.bold),
    colAligns: aligns,
    chars: { ...Object.fromEntries(BORDERS), middle: '  ' },
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0 },
  });
  table.push(...rows);
  print(table.toString().replace(/ +$/gm, ''));
}
