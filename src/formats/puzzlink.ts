import { InputError } from '../base/errors.ts';
import { Grid } from '../base/grid.ts';
import { type Span, slice } from '../base/text/lines.ts';
import { quote } from '../base/words.ts';
import { LinkReader } from '../codecs/link-reader.ts';
import type { Puzzle } from '../families/puzzle-type.ts';
import {
  asPuzzle,
  chooseType,
  clueSpeller,
  findGenre,
  type LinkOptions,
  readFlags,
  readSide,
  writeInGenre,
} from './genres.ts';

/** What follows the question mark, cut at each slash. */
function segmentsOf(link: Span): Span[] {
  const query = slice(link, link.text.indexOf('?') + 1);
  const prefix = /^(type=\w+&)*/.exec(query.text)?.[0] ?? '';
  // Sharing adds its own parameters, and may escape the slashes and the colon.
  const [own] = query.text.slice(prefix.length).split(/[&#]/, 1);
  const text = own.includes('/')
    ? own.replace(/\/v%3A/i, '/v:')
    : own.replace(/%(2[BDEF]|3[AD]|40)/gi, decodeURIComponent);
  let column = query.column + prefix.length;
  return text.split('/', 64).map((segment) => {
    const span = { text: segment, line: link.line, column };
    column += segment.length + 1;
    return span;
  });
}

export function readPuzzLink(link: Span, options: LinkOptions): Puzzle {
  const [name, ...segments] = segmentsOf(link);
  const end = slice(link, link.text.length);
  const { type: own, genre } = findGenre(name);
  const variant = segments[0]?.text.startsWith('v:') ? segments.shift() : undefined;
  const type = chooseType(own, genre, variant, options);
  const keys = readFlags(/^\d/.test(segments[0]?.text ?? '0') ? undefined : segments.shift(), genre, type);
  const [width, height, body = end, ...extra] = segments;
  const columns = readSide(width, 'width', type, end);
  const grid = new Grid(readSide(height, 'height', type, end), columns);
  const reader = new LinkReader(body, clueSpeller(type));
  const blocks = genre.body.read(reader, grid);
  const surplus = reader.isDone ? extra.find(({ text }) => text) : slice(body, reader.index);
  if (surplus)
    throw new InputError(
      `${quote(surplus.text)} is left over after the last cell of a board ${columns} wide and ${grid.rows} high`,
      surplus,
    );
  return asPuzzle(type, own, grid, keys, blocks, name);
}

/** Writes a link, and tells `warn` what it leaves behind. Where the board itself would change, that is an error. */
export function formatPuzzLink(puzzle: Puzzle, warn?: (message: string) => void): string {
  return writeInGenre(puzzle, { name: 'a puzz.link link', keeps: [], warn }, (genre, flags, body) => {
    const head = [genre.names[0], genre === puzzle.type.genre ? '' : 'v:', flags].filter(Boolean).join('/');
    // A final dot would be taken for a full stop wherever the link is pasted.
    return `https://puzz.link/p?${head}/${puzzle.columns}/${puzzle.rows}/${body}${body.endsWith('.') ? '/' : ''}`;
  });
}
