/** The largest inputs. Beyond them a call throws `limit-exceeded`. */
export const LIMITS = Object.freeze({
  /** Rows, and columns, of a board. With the margin, a line of cells fills one 32-bit word. */
  side: 30,
  /** Characters in the text of a board or of a saved game. */
  textLength: 100_000,
  /** Positions that `solve` may be asked to try. */
  budget: 10_000_000,
});
