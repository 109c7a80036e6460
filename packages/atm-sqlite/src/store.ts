import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { isWritable, keepToOwner, locate } from './bank-file.js';
import { Connection } from './connection.js';
import { BankError } from './error.js';
import { APPLICATION_ID, SCHEMA, VERSION } from './schema.js';
import { trouble } from './trouble.js';

const IN_MEMORY = ':memory:';
// An audit looks every row up in three indexes, which should stay in memory.
const CACHE_KIB = 65_536;

/** An open bank file of the right format. All reading and writing goes through it. */
export class Store {
  /** Equal for two stores on one file. */
  readonly identity: string | symbol;
  readonly #sql: Connection;
  /** The file's path, if it may only be read. */
  #readOnly: string | undefined;

  constructor(path: string, create: boolean, busySeconds: number) {
    const file = path === IN_MEMORY ? undefined : locate(path, create);
    this.identity = file ?? Symbol();
    this.#sql = new Connection(path, busySeconds);
    try {
      if (file && !isWritable(file)) this.#openToRead(file);
      else this.#openToWrite(file, create);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Runs the work on one consistent view of the bank. */
  read<Result>(work: (sql: Connection) => Result): Result {
    if (this.#readOnly) this.#attachToRead(this.#readOnly);
    return this.#sql.transaction('deferred', () => work(this.#sql));
  }

  /** Runs the work as one transaction, which is on the disk when this returns. */
  write<Result>(work: (sql: Connection) => Result): Result {
    if (this.#readOnly) throw trouble('read-only', this.#sql.path);
    return this.#sql.transaction('immediate', () => work(this.#sql));
  }

  close(): void {
    this.#readOnly = undefined;
    this.#sql.close();
  }

  #openToRead(file: string): void {
    this.#readOnly = file;
    if (this.read(isBlank)) throw trouble('not-a-bank', this.#sql.path);
  }

  /** With no log beside the file, SQLite would want to make one, unless told the file is fixed. */
  #attachToRead(file: string): void {
    const access = existsSync(`${file}-wal`) ? 'mode=ro' : 'immutable=1';
    this.#sql.attach(`${pathToFileURL(file).href}?${access}`);
  }

  #openToWrite(file: string | undefined, create: boolean): void {
    const sql = this.#sql;
    if (file) this.#refuseUntouched(file);
    sql.attach(file ? pathToFileURL(file).href : IN_MEMORY);
    sql.patiently(() =>
      sql.exec(`pragma bank.synchronous = full; pragma bank.cache_size = -${CACHE_KIB}`),
    );
    if (this.read(isBlank)) {
      if (!create) throw trouble('not-a-bank', sql.path);
      if (file) keepToOwner(file, sql.path);
      this.write(() => {
        // Another process may have been quicker.
        if (sql.header('application_id') === 0) sql.exec(SCHEMA);
      });
    }
    sql.patiently(() => sql.exec('pragma bank.journal_mode = wal'));
  }

  /** A look that cannot write. Opening in earnest would replay another program's journal. */
  #refuseUntouched(file: string): void {
    try {
      this.#sql.attach(`${pathToFileURL(file).href}?immutable=1`);
      this.read(isBlank);
    } catch (error) {
      // Without its log and its locks, a sound bank can look damaged.
      if (!(error instanceof BankError && error.code === 'damaged')) throw error;
    }
  }
}

/** Whether nothing is stored yet. Throws if what is stored is not a bank that we can read. */
function isBlank(sql: Connection): boolean {
  if (sql.header('page_count') === 0) return true;
  if (sql.header('application_id') !== APPLICATION_ID) throw trouble('not-a-bank', sql.path);
  const version = sql.header('user_version');
  if (version === VERSION) return false;
  throw new BankError(
    'unsupported-version',
    `${sql.path} has format version ${version}, but this release reads version ${VERSION}. ` +
      'It was left as it is; open it with a newer release.',
  );
}
