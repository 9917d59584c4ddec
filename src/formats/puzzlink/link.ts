import { InputError } from '../../base/errors.ts';
import { Grid } from '../../base/grid.ts';
import { type Span, slice } from '../../base/text/lines.ts';
import { quote } from '../../base/words.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import type { LinkOptions } from '../links.ts';
import { queryOf } from '../links.ts';
import type { Body } from './codecs/genre.ts';
import { LinkReader } from './codecs/link-reader.ts';
import {
  asPuzzle,
  bankOf,
  chooseType,
  clueSpeller,
  countsOf,
  findGenre,
  readFlags,
  readSide,
  takeBank,
  takeCounts,
  writeInGenre,
} from './genres.ts';

/** The most dots that a link is supposed to have lost to a program that took them for punctuation. */
const MOST_DROPPED_DOTS = 3;

/** The genre and what follows it, cut at each slash. */
function segmentsOf(link: Span): Span[] {
  const query = queryOf(link);
  // Sharing adds its own parameters, and may escape the slashes and the colon.
  const body = query.text.replace(/[&#].*/s, '');
  const text = body.includes('/')
    ? body.replace(/\/v%3A/i, '/v:')
    : body.replace(/%(2[BDEF]|3[AD]|40)/gi, decodeURIComponent);
  let column = query.column;
  return text.split('/', 64).map((segment) => {
    const span = { text: segment, line: link.line, column };
    column += segment.length + 1;
    return span;
  });
}

/** A final dot would be taken for a full stop wherever the link is pasted. */
const guarded = (body: string): string => (body.endsWith('.') ? `${body}/` : body);

/** The body with the dots that would make it whole, if a few would. */
function withDroppedDots(body: Span, form: Body, grid: Grid): string | undefined {
  for (let dots = 1; dots <= MOST_DROPPED_DOTS; dots++) {
    const text = body.text + '.'.repeat(dots);
    const reader = new LinkReader({ ...body, text }, (token) => token);
    try {
      form.read(reader, grid);
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
    if (reader.padding === '') return text;
  }
  return undefined;
}

/** The error for a body that has lost its end, with the links that it may stand for. `head` is all before the body. */
function endsEarly(head: string, body: Span, reader: LinkReader, dotted: string | undefined): InputError {
  const place = reader.index < body.text.length ? 'in the middle of a clue' : 'before its board does';
  const sentences = [`the link ends early, ${place}; copy the whole link.`];
  if (reader.optionalFrom !== undefined)
    sentences.push(`If the final ${quote(body.text.slice(reader.optionalFrom))} is no part of it, remove that.`);
  if (dotted) {
    const dots = quote(dotted.slice(body.text.length));
    sentences.push(`If a chat program dropped a final ${dots}, it is ${head}${guarded(dotted)} instead.`);
  }
  sentences.push(`With the rest left blank, it is ${head}${body.text.slice(0, reader.index)}${reader.padding}`);
  return reader.error(sentences.join(' '), body.text.length);
}

export function readPuzzLink(link: Span, options: LinkOptions): Puzzle {
  const all = segmentsOf(link);
  const [name, ...segments] = all;
  const end = slice(link, link.text.length);
  const { type: genreType, genre } = findGenre(name, options.registry);
  const variant = segments[0]?.text.startsWith('v:') ? segments.shift() : undefined;
  const type = chooseType(genreType, genre, variant, options);
  const keys = readFlags(/^\d/.test(segments[0]?.text ?? '0') ? undefined : segments.shift(), genre, type);
  const [width, height] = segments.splice(0, 2);
  const columns = readSide(width, 'width', type, end);
  const grid = new Grid(readSide(height, 'height', type, end), columns);
  Object.assign(keys, takeCounts(segments, genre, type, end));
  const [body = end, ...extra] = segments;
  const reader = new LinkReader(body, clueSpeller(type));
  const blocks = genre.body.read(reader, grid);
  // The letter of a customary bank follows two slashes.
  if (genre.bank && extra[0]?.text === '') extra.shift();
  if (reader.padding === '' || body.text === '') Object.assign(keys, takeBank(extra, genre, type, end));
  const stray = [slice(body, reader.index), ...extra].filter(({ text }) => text);
  if (reader.padding === '') {
    const text = stray.map((span) => span.text).join('/');
    const board = `a board ${columns} wide and ${grid.rows} high`;
    if (text) options.warn?.(`${quote(text)} is left over after the last cell of ${board}, and is ignored`);
    if (reader.doubt) options.warn?.(`check that this link is whole: ${reader.doubt}`);
  } else if (body.text !== '') {
    const address = link.text.slice(0, link.text.indexOf('?') + 1);
    const head = all.slice(0, all.indexOf(body)).map(({ text }) => `${text}/`);
    throw endsEarly(address + head.join(''), body, reader, withDroppedDots(body, genre.body, grid));
  } else if (stray.length > 0) {
    throw new InputError('one slash should stand between the size and the board, not two', body);
  } else {
    options.warn?.('this link ends after its size, so the board is blank; if it should not be, copy the whole link');
  }
  return asPuzzle(type, genreType, grid, keys, blocks, name);
}

/** Writes a link, and tells `warn` what it leaves behind. Where the board itself would change, that is an error. */
export function formatPuzzLink(puzzle: Puzzle, warn?: (message: string) => void): string {
  return writeInGenre(puzzle, { name: 'a puzz.link link', keeps: [], warn }, (genre, flags, grid) => {
    const head = [genre.names[0], genre === puzzle.type.links?.genre ? '' : 'v:', flags].filter(Boolean).join('/');
    const numbers = [grid.columns, grid.rows, ...countsOf(genre, puzzle)].join('/');
    const bank = bankOf(genre, puzzle);
    const body = [genre.body.write(puzzle.blocks, grid), ...(bank.length === 1 ? [''] : []), ...bank].join('/');
    return `https://puzz.link/p?${head}/${numbers}/${guarded(body)}`;
  });
}
