import { posix } from 'node:path';
import type { SourceFile } from '../../intake/submission-files.js';
import { GraderError } from '../../process/error.js';
import { LIMITS, MB } from '../../process/limits.js';
import type { Jdk } from './jdk.js';
import { child, childrenOf, descendants, dottedName, isType, type JavaNode } from './tree.js';

/** A Java file, with what it declares and what it may use. */
export interface Unit extends SourceFile {
  tree: JavaNode;
  packageName: string;
  imports: Import[];
  types: JavaType[];
  /** Every name in it, and every name with dots, such as `a.b` and `a.b.C`. */
  words: Set<string>;
}

/** An import, such as `a.b.C` or `a.b.*`, and the offsets of its statement. */
export interface Import {
  name: string;
  isStatic: boolean;
  start: number;
  end: number;
}

/** A type at the top level of a file. */
export interface JavaType {
  name: string;
  /** A class that is not abstract, or a record. */
  isConcreteClass: boolean;
  /** The simple names of what it extends and implements. */
  parents: string[];
}

/** Parses the Java files among a submission's. They need not compile. */
export async function readUnits(files: SourceFile[], jdk: Jdk): Promise<Unit[]> {
  const sources = files.filter(isJavaSource);
  if (sources.reduce((sum, { text }) => sum + text.length, 0) > LIMITS.javaBytes) {
    throw new GraderError('limit-exceeded', `it has over ${LIMITS.javaBytes / MB} MB of Java`);
  }
  const trees = await jdk.parse(sources.map(({ text }) => text));
  return sources.map((source, index) => toUnit(source, trees[index]!));
}

// `module-info.java` and `package-info.java` declare no class.
function isJavaSource({ path }: SourceFile): boolean {
  return /(?<!-info)\.java$/i.test(path);
}

/** The name of a type of the unit, with its package. */
export function qualifiedName(unit: Unit, type: JavaType): string {
  return unit.packageName ? `${unit.packageName}.${type.name}` : type.name;
}

/** The last part of a name with dots. */
export function simpleName(name: string): string {
  return name.slice(name.lastIndexOf('.') + 1);
}

/** Where an offset of a unit's text is, such as `Atm.java:7`. */
export function placeIn({ path, text }: Unit, position: number): string {
  return `${posix.basename(path)}:${text.slice(0, Math.max(position, 0)).split(/\r\n?|\n/).length}`;
}

/** The text with all but its line breaks turned to spaces. */
export function blank(text: string): string {
  return text.replace(/[^\r\n]/g, ' ');
}

function toUnit({ path, text }: SourceFile, tree: JavaNode): Unit {
  const types = tree.children.filter((node) => isType(node) && isName(node.name)).map(toType);
  // A file too broken to declare anything is still where its class was meant to be.
  if (types.length === 0 && (tree.kind === 'ERRONEOUS' || child(tree, 'typeDecls'))) {
    types.push({ name: posix.parse(path).name, isConcreteClass: true, parents: [] });
  }
  // JDK 8 has no node for the package's declaration.
  const packageName = child(child(tree, 'package') ?? tree, 'packageName');
  return {
    path,
    text,
    tree,
    packageName: dottedName(packageName) ?? '',
    imports: descendants(tree, 'IMPORT').map(toImport),
    types,
    words: new Set(
      descendants(tree).flatMap((node) =>
        node.name ? [node.name, dottedName(node) ?? node.name] : [],
      ),
    ),
  };
}

// The parser calls a class whose name it could not read `<error>`.
function isName(name = ''): boolean {
  return name !== '' && !name.startsWith('<');
}

function toImport(node: JavaNode): Import {
  const name = dottedName(child(node, 'qualifiedIdentifier')) ?? '';
  return { name, isStatic: node.flags!.includes('static'), start: node.start, end: node.end };
}

function toType(node: JavaNode): JavaType {
  const isAbstract = child(node, 'modifiers')?.flags?.includes('abstract');
  const parents = [...childrenOf(node, 'extendsClause'), ...childrenOf(node, 'implementsClause')];
  return {
    name: node.name!,
    isConcreteClass: node.kind === 'RECORD' || (node.kind === 'CLASS' && !isAbstract),
    parents: parents.map((parent) => simpleName(dottedName(parent) ?? '')),
  };
}
