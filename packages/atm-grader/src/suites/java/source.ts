import type { Repair } from '../../languages/java/repair.js';
import { child, childrenOf, dottedName, isType, type JavaNode } from '../../languages/java/tree.js';
import { blank, simpleName, type Unit } from '../../languages/java/units.js';

/** The full names that a name may stand for, going by the file's imports. */
export function meaningsOf({ imports }: Unit, node: JavaNode | undefined): string[] {
  const written = dottedName(node?.kind === 'ANNOTATION' ? child(node, 'annotationType') : node);
  if (!written) return [];
  const head = written.split('.')[0]!;
  const named = imports.find(({ name }) => simpleName(name) === head);
  if (named) return [named.name + written.slice(head.length)];
  const wildcards = ['java.lang.*', ...imports.map(({ name }) => name)].filter((name) =>
    name.endsWith('.*'),
  );
  return [written, ...wildcards.map((name) => name.slice(0, -1) + written)];
}

/** Whether a name or an annotation may stand for one of these full names. */
export function means(unit: Unit, node: JavaNode | undefined, ...names: string[]): boolean {
  return meaningsOf(unit, node).some((meaning) => names.includes(meaning));
}

/** The `X` of `X.class`. */
export function classOfLiteral(node: JavaNode): JavaNode | undefined {
  const isLiteral = node.kind === 'MEMBER_SELECT' && node.name === 'class';
  return isLiteral ? child(node, 'expression') : undefined;
}

/** The classes of a file or a class, with those that are their members. */
export function namedTypes(node: JavaNode): JavaNode[] {
  return node.children.filter(isType).flatMap((type) => [type, ...namedTypes(type)]);
}

/** The fields, methods, constructors and initialisers of a file's named classes. */
export function membersOf({ tree }: Unit): JavaNode[] {
  return namedTypes(tree).flatMap((type) =>
    childrenOf(type, 'members').filter((member) => !isType(member)),
  );
}

/** The block of a method or an initialiser. */
export function bodyOf(member: JavaNode): JavaNode | undefined {
  return member.kind === 'BLOCK' ? member : child(member, 'body');
}

/** Puts `text` in the place of a range, and keeps its line breaks. */
export function replace(
  unit: Unit,
  { start, end }: Pick<JavaNode, 'start' | 'end'>,
  text = '',
): Repair {
  return { start, end, text: text + blank(unit.text.slice(start, end)).replaceAll(' ', '') };
}

/** Puts `text` at an offset. */
export function insert(at: number, text: string): Repair {
  return { start: at, end: at, text };
}
