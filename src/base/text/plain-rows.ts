import type { Span } from './lines.ts';

/** Below this many characters, keeping the place of every token costs nothing worth saving. */
const LARGE_BLOCK = 10_000;

/**
 * The tokens of a large block that is a plain rectangle, without their places. Anything else gives undefined, and is
 * left to the readers that can say what is wrong and where.
 */
export function plainRows(lines: readonly Span[], limit: number): string[][] | undefined {
  const texts = lines.map(({ text }) => text.trim()).filter((text) => text !== '');
  const length = texts.reduce((sum, text) => sum + text.length, 0);
  if (length < LARGE_BLOCK || texts.length > limit) return undefined;
  if (lines.some(({ text }) => text.length > 64 * limit || /[^ -~]|[,;"]/.test(text))) return undefined;
  const isCompact = !texts.some((text) => text.includes(' '));
  const rows: string[][] = [];
  for (const text of texts) {
    const separator = text.includes('  ') ? / +/ : ' ';
    const row = text.split(isCompact ? '' : separator);
    if (row.length > limit || row.length !== (rows[0] ?? row).length) return undefined;
    rows.push(row);
  }
  return rows;
}
