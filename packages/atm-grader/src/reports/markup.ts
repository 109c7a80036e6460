import { printable } from './wording.js';

/** HTML that is already safe. */
export class Markup {
  constructor(readonly source: string) {}
}

type Part = Markup | string | number | false | undefined | Part[];

/** A template tag in which strings stay text. */
export function markup(literals: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(literals.map((literal, index) => literal + render(parts[index])).join(''));
}

function render(part: Part): string {
  if (part instanceof Markup) return part.source;
  if (Array.isArray(part)) return part.map(render).join('');
  if (part === false || part === undefined) return '';
  return printable(String(part)).replace(/[&<>"']/g, (special) => `&#${special.charCodeAt(0)};`);
}
