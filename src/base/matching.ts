/**
 * Gives as many of the takers as can be a different one of their options, which are tried in order.
 * It is Kuhn's method: a taker who finds an option taken asks its holder to move on.
 */
export function matching<Taker, Option>(
  takers: Iterable<Taker>,
  optionsOf: (taker: Taker) => readonly Option[],
): Map<Taker, Option> {
  const holders = new Map<Option, Taker>();
  const place = (taker: Taker, seen: Set<Option>): boolean => {
    const options = optionsOf(taker);
    const found = options.find((option) => {
      if (seen.has(option)) return false;
      seen.add(option);
      return !holders.has(option) || place(holders.get(option) as Taker, seen);
    });
    if (found !== undefined) holders.set(found, taker);
    return found !== undefined;
  };
  for (const taker of takers) place(taker, new Set());
  return new Map([...holders].map(([option, taker]) => [taker, option]));
}
