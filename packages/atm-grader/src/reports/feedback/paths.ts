const ROOT = String.raw`(?:file:/+(?:[a-z]:/)?|[a-z]:[\\/]+|\\{2,}|/)`;
/** A folder's name may hold spaces, but does not start or end with one. */
const FOLDER = String.raw`[^\s\\/"<>|:*?](?:[^\n\\/"<>|:*?]{0,253}[^\s\\/"<>|:*?'])?[\\/]+`;
const ABSOLUTE = new RegExp(String.raw`(?<![\p{L}\d_.)\]/\\*<-])${ROOT}(?:${FOLDER})+`, 'giu');

/** The text with each absolute path cut down to its last name. Relative paths stay. */
export const withoutPaths = (text: string): string => text.replace(ABSOLUTE, '…/');
