import { canBeCell, charactersOf, isTile, SEPARATOR } from './characters.js';
import { checkSize, checkText, refuse } from './checks.js';
import { LinkError } from './errors.js';
import { LIMITS } from './limits.js';

/** Checks the `groups` option, and gives the kinds of each group. */
export function kindsByGroup(groups: unknown = []): string[][] {
  if (!Array.isArray(groups)) refuse('groups', 'a list of strings, such as ["ab", "cd"]', groups);
  if (groups.length > 0) checkSize('the number of groups', groups.length, LIMITS.groups);
  const seen = new Set<string>();
  return Array.from(groups, (group, index) => {
    const name = `groups[${index}]`;
    const kinds = charactersOf(checkText(name, group).normalize());
    checkSize(`the number of kinds in ${name}`, kinds.length, LIMITS.side);
    for (const kind of kinds) {
      if (!isTile(kind) || /\s/.test(kind) || !canBeCell(kind)) {
        refuse(name, 'kinds of tile, with nothing between them', group);
      }
      if (seen.has(kind)) throw new LinkError('invalid-argument', `groups name "${kind}" twice`);
      seen.add(kind);
    }
    return kinds;
  });
}

/** Checks the `groups` of a new board or level, whose text must be able to name each kind. */
export function checkGroups(groups: unknown): void {
  const separator = kindsByGroup(groups)
    .flat()
    .find((kind) => SEPARATOR.test(kind));
  if (separator) refuse('groups', 'kinds of tile, with nothing between them', separator);
}
