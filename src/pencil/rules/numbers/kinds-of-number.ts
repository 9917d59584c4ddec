// The rules whose numbers do not suit every variant, for `excludes`.

/** Its numbers are shown as letters. */
export const LETTERS = ['letters-per-line'];

/** The sizes of groups have no bound, so they cannot be listed for a sum or for a set of different numbers. */
export const LETTERS_AND_SIZES = [...LETTERS, 'sized-groups'];
