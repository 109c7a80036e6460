/** A megabyte, in bytes. */
export const MB = 2 ** 20;

/** What a submission may use. */
export const LIMITS = Object.freeze({
  /** Seconds for one call, unless the `timeout` option says otherwise. */
  callSeconds: 2,
  /** Seconds for a program to start, or the `timeout` if that is longer. */
  startSeconds: 15,
  /** Seconds for one run of the Java compiler. */
  compileSeconds: 60,
  /** The time for all the calls of one submission, as a multiple of the time for one. */
  runTimeouts: 60,
  /** The time for scoring one suite of tests, as a multiple of the time for one call. */
  suiteTimeouts: 150,
  /** Calls that one test may make. */
  testCalls: 50_000,
  /** Bytes printed during one call. */
  outputBytes: MB,
  /** The heap of a Java or JavaScript submission, in bytes. */
  heapBytes: 256 * MB,
  /** Resident bytes of a program and its children. Enforced on Linux only. */
  memoryBytes: 1024 * MB,
  /** Bytes that a confined submission may write. */
  scratchBytes: 64 * MB,
  /** Files and folders in one submission, nested zips included. */
  entries: 100_000,
  /** Bytes of one source file. */
  fileBytes: 2 * MB,
  /** Bytes of all the sources and nested zips of one submission, unpacked. */
  submissionBytes: 100 * MB,
  /** Bytes of all the Java of one submission, which is held as trees. */
  javaBytes: 10 * MB,
  /** Zips inside one another. */
  zipDepth: 3,
  /** Bytes of a class's zip, unpacked. */
  downloadBytes: 4096 * MB,
  /** Files and folders in a class's zip. */
  downloadEntries: 1_000_000,
  /** Bytes of an assignment file. */
  assignmentBytes: MB,
  /** Bytes of a gradebook or a sheet of adjustments. */
  sheetBytes: 20 * MB,
  /** Submissions in one class. */
  submissions: 2000,
  /** Submissions in a class whose tests are run on each other's implementations. */
  crossSubmissions: 100,
  /** Submissions judged at once. */
  jobs: 64,
});
