/** The name of a zip. A jar is one too. */
export const ZIP_NAME = /\.(zip|jar)$/i;
/** The name of a jar, which is more often a library than someone's sources. */
export const JAR_NAME = /\.jar$/i;
/** The name of an archive that cannot be opened. */
export const OTHER_ARCHIVE_NAME = /\.(rar|7z|tar|tgz|tar\.(gz|xz|bz2))$/i;
/** The name of a JavaScript or TypeScript module. */
export const MODULE_NAME = /(?<!\.d)\.[cm]?[jt]s$/i;
/** The name of a module of tests. */
export const TEST_MODULE_NAME = /\.(test|spec)\.[cm]?[jt]s$/i;
/** The file in which Gradescope's export says who handed in what. */
export const GRADESCOPE_METADATA = 'submission_metadata.yml';
/** The name of a file that is read as text. */
export const SOURCE_NAME = /\.(java|[cm]?[jt]s)$|(^|\/)package\.json$/i;

/** Whether it is an archive of any kind. */
export function isArchive(name: string): boolean {
  return ZIP_NAME.test(name) || OTHER_ARCHIVE_NAME.test(name);
}

/** Whether macOS made it, unseen by its user. */
export function isSystemFile(name: string): boolean {
  return name === '__MACOSX' || name === '.DS_Store' || name.startsWith('._');
}

/** Whether a file or folder is an archiver's, editor's or package manager's, not the author's. */
export function isClutter(name: string): boolean {
  // A stray dot does not make someone's archive a tool's.
  const isHidden = name.startsWith('.') && !isArchive(name);
  return isHidden || isSystemFile(name) || name === 'node_modules';
}

/** What the submission in a file or folder of this name is called. */
export function submissionName(fileName: string): string {
  return fileName.replace(ZIP_NAME, '').replace(/^\.+(?=.)/, '') || fileName;
}
