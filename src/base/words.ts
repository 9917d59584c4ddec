/** Shows control characters as escapes, so that a user's text cannot steer a terminal. */
export const printable = (text: string): string =>
  text.replace(/[^ -~\u00a0-\u2029\u202f-\u2065\u206a-\uffff]/g, (character) => {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });

/** A user's text for a message, cut short if it is long. */
export const quote = (text: string): string => `"${printable(text.length > 40 ? `${text.slice(0, 37)}...` : text)}"`;

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const withArticle = (noun: string): string => `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;

export function listed(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** Insertions, deletions, replacements and swaps of neighbours. */
export function editDistance(from: string, to: string): number {
  const costs = Array.from({ length: from.length + 1 }, (_, row) =>
    Array.from({ length: to.length + 1 }, (_, column) => row + column),
  );
  for (let row = 1; row <= from.length; row++) {
    for (let column = 1; column <= to.length; column++) {
      const swapped = row > 1 && column > 1 && from[row - 1] === to[column - 2] && from[row - 2] === to[column - 1];
      costs[row][column] = Math.min(
        costs[row - 1][column] + 1,
        costs[row][column - 1] + 1,
        costs[row - 1][column - 1] + (from[row - 1] === to[column - 1] ? 0 : 1),
        swapped ? costs[row - 2][column - 2] + 1 : Number.POSITIVE_INFINITY,
      );
    }
  }
  return costs[from.length][to.length];
}

/** The known word that is most like this one, and whether it is near enough to be a slip of the hand. */
export function nearest(word: string, known: readonly string[]): { word: string; isClose: boolean } {
  const distances = known.map((candidate) => editDistance(word.slice(0, 60), candidate));
  const least = Math.min(...distances);
  return { word: known[distances.indexOf(least)], isClose: least <= Math.max(2, word.length / 3) };
}

const TWINS: Readonly<Record<string, string>> = {
  '×': '*',
  '÷': '/',
  '−': '-',
  '–': '-',
  '—': '-',
  '↑': '^',
  '→': '>',
  '↓': 'v',
  '←': '<',
  '○': 'o',
  '◯': 'o',
  '●': '*',
  '■': '#',
};

/** Replaces typographic twins and full-width characters by the plain ones that they stand for. */
export function plain(text: string): string {
  if (!/[\u0080-\uffff]/.test(text)) return text;
  return text.replace(/[\u0080-\uffff]/g, (character) => {
    const code = character.charCodeAt(0);
    return TWINS[character] ?? (code >= 0xff01 && code <= 0xff5e ? String.fromCharCode(code - 0xfee0) : character);
  });
}
