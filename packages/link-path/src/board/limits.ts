/** The largest inputs. Beyond them a call throws `limit-exceeded`. */
export const LIMITS = Object.freeze({
  /** Rows, and columns, of a board. With the margin, a line of cells fills one 32-bit word. */
  side: 30,
  /** Characters in the text of a board, a game code or a replay. */
  textLength: 100_000,
  /** Positions that `solve` may be asked to try. */
  budget: 10_000_000,
  /** Games that `rate` may be asked to play. */
  games: 100_000,
  /** Groups of a board. Each has at most `side` kinds. */
  groups: 450,
  /** Characters in a level of your own, as JSON. */
  levelLength: 10_000,
  /** Matches, hints, shuffles and undos in a replay. A longer game goes on, but has no replay. */
  actions: 5000,
  /**
   * Work in a replay. A shuffle is the square of the board's cells, and a hint an eighth of that:
   * enough for every replay of a built-in level, and for 92 shuffles of 30 × 30.
   */
  work: 75_000_000,
  /** Characters in a saved game. */
  saveLength: 1_000_000,
});
