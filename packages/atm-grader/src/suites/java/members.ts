/** A field, method, constructor or initialiser of a class. Offsets are in the unit's code. */
export interface Member {
  start: number;
  /** Where its body opens. A field or an abstract method has none. */
  body?: number;
  end: number;
}

const TYPE_HEADER = /(?<![.\w$])(?:class|interface|enum|record)\s+[\p{L}_$]/u;
const CLOSERS: Record<string, string> = { '(': ')', '{': '}' };

/** The offset just past the bracket that closes the one at `open`, or the end of the code. */
export function pastBracket(code: string, open: number): number {
  const opener = code[open]!;
  let depth = 0;
  for (let at = open; at < code.length; at++) {
    if (code[at] === opener) depth++;
    else if (code[at] === CLOSERS[opener] && --depth === 0) return at + 1;
  }
  return code.length;
}

/** The members of every named class in the code, nested classes included. */
export function findMembers(code: string): Member[] {
  const members: Member[] = [];
  let depth = 0;
  let start = 0;
  let isAssignment = false;
  for (let at = 0; at < code.length;) {
    const mark = code[at]!;
    if (mark === '(' || (mark === '{' && isAssignment)) {
      at = pastBracket(code, at);
    } else if (mark === '{' || mark === '}' || mark === ';') {
      const opensType = mark === '{' && TYPE_HEADER.test(code.slice(start, at));
      const body = mark === '{' && !opensType ? at : undefined;
      const end = body === undefined ? at + 1 : pastBracket(code, body);
      if (opensType) depth++;
      else if (mark === '}') depth--;
      else if (depth > 0) members.push({ start, body, end });
      start = at = end;
      isAssignment = false;
    } else {
      isAssignment ||= mark === '=';
      at++;
    }
  }
  return members;
}

/** The member in which an offset lies. */
export function memberAt(members: Member[], offset: number): Member | undefined {
  return members.find(({ start, end }) => start <= offset && offset < end);
}
