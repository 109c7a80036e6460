import Database from 'libsql';
import { BankError } from './error.js';
import { explain, trouble } from './trouble.js';

/** What may be bound to a statement. libsql aborts the process on a boolean. */
type Value = string | number | null;

const PAUSE_MS = 2;
const neverSignalled = new Int32Array(new SharedArrayBuffer(4));
const utf8 = new TextDecoder();

function decode(row: unknown): unknown {
  return JSON.parse(utf8.decode((row as { json: ArrayBuffer }).json));
}

/**
 * A connection to one file, as the schema `bank`. The file is attached to an empty database,
 * because libsql's `close` keeps a file open until garbage collection, and `detach` does not.
 */
export class Connection {
  readonly #database = new Database(':memory:');
  readonly #statements = new Map<string, Database.Statement>();
  #attached = false;

  constructor(
    /** As the user gave it, for messages. */
    readonly path: string,
    private readonly busySeconds: number,
  ) {
    // SQLite waits longer and longer, so a newcomer overtakes those who wait. Hence short rounds.
    this.exec('pragma busy_timeout = 20; pragma foreign_keys = on; pragma fullfsync = on');
  }

  /** Turns to the file at this URI. */
  attach(uri: string): void {
    this.detach();
    this.patiently(() => this.run('attach ? as bank', uri));
    this.#attached = true;
  }

  /** Lets go of the file. The last to do so folds the log into it. */
  detach(): void {
    if (this.#attached) this.exec('detach bank');
    this.#attached = false;
  }

  close(): void {
    this.detach();
    this.#statements.clear();
    this.#database.close();
  }

  exec(sql: string): void {
    this.#database.exec(sql);
  }

  /** Gives the id of the row that was inserted, if any. */
  run(sql: string, ...values: Value[]): number {
    return Number(this.#prepared(sql).run(values).lastInsertRowid);
  }

  /** A number from the file's header. */
  header(field: 'application_id' | 'user_version' | 'page_count'): number {
    return (this.#prepared(`pragma bank.${field}`).get([]) as Record<string, number>)[field]!;
  }

  /** The one whole number that a query gives, if it gives one. Quicker than {@link get}. */
  integer(sql: string, ...values: Value[]): number | undefined {
    const onlyInteger = () =>
      `select value from (select (${sql}) as value) where typeof(value) = 'integer'`;
    const row = this.#prepared(sql, onlyInteger).get(values) as { value: number } | undefined;
    return row?.value;
  }

  /** The first row, if there is one. */
  get(sql: string, ...values: Value[]): unknown {
    const row = this.#query(sql).get(values);
    return row && decode(row);
  }

  /** The rows, which must be read to the end. */
  *rows<Row>(sql: string, ...values: Value[]): Iterable<Row> {
    for (const row of this.#query(sql).iterate(values)) yield decode(row) as Row;
  }

  /** Does all of the work or none. It is run again if the file is busy. */
  transaction<Result>(mode: 'deferred' | 'immediate', work: () => Result): Result {
    if (!this.#attached) throw trouble('closed', this.path);
    return this.patiently(() => {
      this.exec(`begin ${mode}`);
      try {
        const result = work();
        this.exec('commit');
        return result;
      } finally {
        if (this.#database.inTransaction) this.exec('rollback');
      }
    });
  }

  /** Tries until the file is free or the time is up, and throws SQLite's errors as ours. */
  patiently<Result>(attempt: () => Result): Result {
    const deadline = performance.now() + this.busySeconds * 1000;
    for (;;) {
      try {
        return attempt();
      } catch (caught) {
        // A libsql statement that has failed may repeat its error for ever.
        if (caught instanceof Database.SqliteError) this.#statements.clear();
        const error = explain(caught, this.path);
        const busy = error instanceof BankError && error.code === 'busy';
        if (!busy || performance.now() >= deadline) throw error;
        Atomics.wait(neverSignalled, 0, 0, PAUSE_MS);
      }
    }
  }

  /**
   * Each row comes as the bytes of a JSON object. libsql aborts the process on text that is not
   * UTF-8, and in a damaged file any column may hold some.
   */
  #query(sql: string): Database.Statement {
    return this.#prepared(sql, () => {
      const columns = this.#database.prepare(sql).columns();
      const fields = columns.map(({ name }) => `'${name}', "${name}"`).join();
      return `select cast(json_object(${fields}) as blob) as json from (${sql})`;
    });
  }

  #prepared(sql: string, rewrite = () => sql): Database.Statement {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(rewrite());
    this.#statements.set(sql, statement);
    return statement;
  }
}
