// Finds a pzprv3 file in a text, and cuts it into lines, whether they end with line breaks or with slashes.
import { type Line, LineReader, type Span, slice, trimmed } from '../../base/text/lines.ts';
import { queryOf } from '../links.ts';

const OPENING = /[^\S\r\n]*(?:v:[^\r\n/]*[\r\n/]\s*)?pzprv3(?:\.\d+)?[^\S\r\n]*(?:[\r\n/]|$)/y;

/** What ends the blocks: metadata, a history of moves, or the address that old files close with. */
const TAIL = /^(info:|history:|__HISTORY__|<\?xml|http:\/\/)/;

const TAIL_SIGN = /[:<]|__/g;

/** Whether a pzprv3 file begins on this line of the text. */
export function opensPzprFile(text: string, line: Line): boolean {
  OPENING.lastIndex = line.offset;
  return OPENING.test(text);
}

/** More than the blocks of the largest board have. */
const MOST_LINES = 2000;

export interface PzprLines {
  readonly lines: readonly Span[];
  /** All that follows the blocks, at the place where it begins. */
  readonly tail?: Span;
}

const endsBlocks = (text: string): boolean => TAIL.test(text.trimStart());

/** Cuts one line at its slashes. The blocks of a trial repeat the board, so they are passed over. */
function cut(line: Span, lines: Span[]): Span | undefined {
  for (let start = 0; start <= line.text.length; ) {
    if (endsBlocks(line.text.slice(start, start + 20))) return slice(line, start);
    const slash = line.text.indexOf('/', start);
    const end = slash < 0 ? line.text.length : slash;
    if (lines.length < MOST_LINES) lines.push(trimmed(slice(line, start, end)));
    start = end + 1;
  }
  return undefined;
}

export function linesOfFile(text: string, firstLine: number): PzprLines {
  const lines: Span[] = [];
  const reader = new LineReader(text, firstLine);
  for (let line = reader.read(); line; line = reader.read()) {
    if (lines.length >= MOST_LINES) reader.skipTo(TAIL_SIGN);
    if (/^\s*\/\/( |$)/.test(line.text)) continue;
    const tail = cut(line, lines);
    if (tail) return { lines, tail: { ...tail, text: text.slice(line.offset + tail.column - 1).trim() } };
  }
  return { lines };
}

function unescaped(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (escapes) => {
    const bytes = Uint8Array.from(escapes.slice(1).split('%'), (digits) => Number.parseInt(digits, 16));
    return new TextDecoder().decode(bytes);
  });
}

/** In a link, a space may also be an underscore. Columns count the link's characters once they are unescaped. */
export function linesOfLink(link: Span): PzprLines {
  const query = queryOf(link);
  const lines: Span[] = [];
  const tail = cut({ ...query, text: unescaped(query.text).replace(/\r?\n/g, '/') }, lines);
  const spaced = (line: Span): Span =>
    /^[a-z]{2}/.test(line.text) ? line : trimmed({ ...line, text: line.text.replaceAll('_', ' ') });
  return { lines: lines.map(spaced), tail };
}
