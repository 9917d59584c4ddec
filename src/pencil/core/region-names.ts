const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Each call of the result gives another name for a region, and none of those that are taken. */
export function regionNamer(taken: Iterable<string>): () => string {
  const names = new Set(taken);
  let count = 0;
  return () => {
    for (;;) {
      const name = LETTERS[count % LETTERS.length] + (Math.floor(count / LETTERS.length) || '');
      count++;
      if (!names.has(name)) return name;
    }
  };
}
