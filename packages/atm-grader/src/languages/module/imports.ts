/** A module that a text names in an `import`, an `export … from` or a `require`. */
export interface Import {
  specifier: string;
  line: number;
}

/** Comments, imports of types and other strings are matched only to be passed over. */
const TOKEN = new RegExp(
  [
    String.raw`//.*|/\*[^]*?(?:\*/|$)`,
    String.raw`\b(?:import|export)\s+type\b[^;'"=]{1,500}['"].*?['"]`,
    String.raw`\b(?:from|import|require)\s*(?:\(\s*)?(['"\x60])([^'"\x60\n]+)\1`,
    String.raw`'(?:\\.|[^'\\\n])*'?|"(?:\\.|[^"\\\n])*"?`,
    String.raw`\n`,
  ].join('|'),
  'g',
);

/** The imports of a module's text, as far as they are written out. */
export function findImports(text: string): Import[] {
  const imports: Import[] = [];
  let line = 1;
  for (const [token, , specifier] of text.matchAll(TOKEN)) {
    line += token.split('\n').length - 1;
    if (specifier) imports.push({ specifier, line });
  }
  return imports;
}
