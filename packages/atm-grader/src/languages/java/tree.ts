/** A node of the JDK's own tree of a file: see `com.sun.source.tree`. */
export interface JavaNode {
  /** Its `Tree.Kind`, such as `CLASS` or `MEMBER_SELECT`. */
  kind: string;
  /** The getter of its parent that gives it, such as `body` for `getBody`. */
  role: string;
  /** Offsets in the text. What the parser made up, such as absent modifiers, has −1. */
  start: number;
  end: number;
  /** Of a declaration, an identifier or a selected member. */
  name?: string;
  /** Of modifiers, and of an import. */
  flags?: string[];
  children: JavaNode[];
  parent?: JavaNode;
}

/** A node as `Syntax.java` writes it. */
export type PackedNode = [
  kind: string,
  role: string,
  start: number,
  end: number,
  name: string | null,
  flags: string[] | null,
  children: PackedNode[],
];

const TYPE_KINDS = ['CLASS', 'INTERFACE', 'ENUM', 'RECORD', 'ANNOTATION_TYPE'];

/** Reads what `Syntax.java` wrote. */
export function unpackTree(packed: PackedNode, parent?: JavaNode): JavaNode {
  const [kind, role, start, end, name, flags, children] = packed;
  const node: JavaNode = {
    kind,
    role,
    start,
    end,
    name: name ?? undefined,
    flags: flags ?? undefined,
    children: [],
    parent,
  };
  node.children = children.map((each) => unpackTree(each, node));
  return node;
}

/** The first child with this role. */
export function child(node: JavaNode | undefined, role: string): JavaNode | undefined {
  return node?.children.find((each) => each.role === role);
}

/** The children with this role. */
export function childrenOf(node: JavaNode | undefined, role: string): JavaNode[] {
  return node?.children.filter((each) => each.role === role) ?? [];
}

/** The node and all below it, parents first. Given `kinds`, only the nodes of those. */
export function descendants(node: JavaNode, ...kinds: string[]): JavaNode[] {
  const found: JavaNode[] = [];
  function visit(each: JavaNode): void {
    if (kinds.length === 0 || kinds.includes(each.kind)) found.push(each);
    each.children.forEach(visit);
  }
  visit(node);
  return found;
}

/** The nodes that hold an offset, the outermost first. */
export function pathTo(tree: JavaNode, offset: number): JavaNode[] {
  const inner = tree.children.find(({ start, end }) => start <= offset && offset < end);
  return inner ? [tree, ...pathTo(inner, offset)] : [tree];
}

/** `a.b.C`, for a name with or without dots and type arguments. Other nodes have none. */
export function dottedName(node: JavaNode | undefined): string | undefined {
  if (node?.kind === 'IDENTIFIER') return node.name;
  if (node?.kind === 'PARAMETERIZED_TYPE') return dottedName(child(node, 'type'));
  if (node?.kind !== 'MEMBER_SELECT') return undefined;
  const owner = dottedName(child(node, 'expression'));
  return owner && `${owner}.${node.name!}`;
}

/** The annotations of a class, method or variable. */
export function annotationsOf(declaration: JavaNode): JavaNode[] {
  return childrenOf(child(declaration, 'modifiers'), 'annotations');
}

/** Whether the node declares a class, interface, enum, record or annotation. */
export function isType({ kind }: JavaNode): boolean {
  return TYPE_KINDS.includes(kind);
}
