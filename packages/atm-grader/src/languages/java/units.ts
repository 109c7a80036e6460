import { posix } from 'node:path';
import type { SourceFile } from '../../intake/submission-files.js';

/** A Java file, read just far enough to tell what it declares and what it may use. */
export interface Unit extends SourceFile {
  /** The text with comments and literals blanked, so that offsets are kept. */
  code: string;
  packageName: string;
  types: JavaType[];
  words: Set<string>;
}

/** A type at the top level of a file. */
export interface JavaType {
  name: string;
  isConcreteClass: boolean;
  /** The words between its name and its body: what it extends and implements. */
  parents: string[];
}

const WORD = /[\p{L}\p{N}_$]+/gu;
const COMMENT_OR_LITERAL =
  /\/\/[^\r\n]*|\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|"(?:[^"\\\r\n]|\\.)*"?|'(?:[^'\\\r\n]|\\.)*'?/g;
const BRACE_OR_WORD = /[{};]|\.?[\p{L}\p{N}_$]+/gu;
const TYPE_KEYWORDS = ['class', 'interface', 'enum', 'record'];

/** The text with all but its line breaks turned to spaces. */
export function blank(text: string): string {
  return text.replace(/[^\r\n]/g, ' ');
}

/** Reads a file. It need not compile. */
export function parseUnit({ path, text }: SourceFile): Unit {
  const code = text.replace(COMMENT_OR_LITERAL, blank);
  const types = topLevelTypes(code);
  // A file too broken to declare anything is still where its class was meant to be.
  if (types.length === 0 && /\S/.test(code)) {
    types.push({ name: posix.parse(path).name, isConcreteClass: true, parents: [] });
  }
  return {
    path,
    text,
    code,
    packageName: /\bpackage\s([^;{]{1,500});/.exec(code)?.[1]!.replace(/\s/g, '') ?? '',
    types,
    words: new Set(code.match(WORD)),
  };
}

/** The name of a type of the unit, with its package. */
export function qualifiedName(unit: Unit, type: JavaType): string {
  return unit.packageName ? `${unit.packageName}.${type.name}` : type.name;
}

/** The Java files among a submission's. */
export function parseUnits(files: SourceFile[]): Unit[] {
  return files.filter(({ path }) => /(?<!-info)\.java$/i.test(path)).map(parseUnit);
}

function topLevelTypes(code: string): JavaType[] {
  const types: JavaType[] = [];
  let depth = 0;
  let header: string[] = [];
  for (const [token] of code.matchAll(BRACE_OR_WORD)) {
    if (token === '{' && depth === 0) {
      const keyword = header.findIndex((word) => TYPE_KEYWORDS.includes(word));
      const [name, ...parents] = header.slice(keyword + 1).map((word) => word.replace('.', ''));
      const isConcreteClass = header[keyword] === 'class' && !header.includes('abstract');
      if (keyword >= 0 && name) types.push({ name, isConcreteClass, parents });
    }
    if (token === '{') depth++;
    if (token === '}') depth = Math.max(depth - 1, 0);
    if ('{};'.includes(token)) header = [];
    else header.push(token);
  }
  return types;
}
