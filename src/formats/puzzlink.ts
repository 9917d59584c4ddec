import { InputError, type Position } from '../base/errors.ts';
import { Grid } from '../base/grid.ts';
import { type Span, slice } from '../base/text/lines.ts';
import { listed, quote } from '../base/words.ts';
import type { Genre } from '../codecs/genre.ts';
import { CannotCarry, LinkReader } from '../codecs/link-reader.ts';
import type { Puzzle, PuzzleType } from '../families/puzzle-type.ts';
import { BUILT_IN_TYPES } from '../types/built-in.ts';
import { limitOf } from './sections.ts';
import { speller } from './spelling.ts';

export interface LinkOptions {
  /** The type of links that do not say their own. */
  readonly linkType?: PuzzleType;
  readonly warn?: (message: string) => void;
}

const GENRES = BUILT_IN_TYPES.flatMap((type) => (type.genre ? [{ type, genre: type.genre }] : []));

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

function findGenre(segment: Span): { type: PuzzleType; genre: Genre } {
  const name = segment.text.toLowerCase().replace(/_(edit|play)$/, '');
  if (name.startsWith('pzprv3'))
    throw new InputError("pzprv3 links cannot be read yet; use the puzzle's plain link", segment);
  const found = GENRES.find(({ genre }) => genre.names.includes(name));
  if (found) return found;
  const known = listed(GENRES.map(({ genre }) => genre.names[0]));
  throw new InputError(`the genre ${quote(segment.text)} is unknown; links can be ${known}`, segment);
}

/** A link's own type, unless `--type` names one whose boards that genre draws. */
function chooseType(
  own: PuzzleType,
  genre: Genre,
  variant: Span | undefined,
  { linkType, warn }: LinkOptions,
): PuzzleType {
  if (!linkType) {
    if (!variant) return own;
    throw new InputError(
      `"v:" marks a ${own.name} with rules that the link does not state; say what it is with --type`,
      variant,
    );
  }
  const genres = [...(linkType.genre ? [linkType.genre] : []), ...linkType.variantOf];
  if (genres.includes(genre) || (variant && genres.length === 0)) return linkType;
  if (variant) throw new InputError(`a variant of ${own.name} cannot be read as ${linkType.name}`, variant);
  warn?.(
    `this link says that it is ${own.name}, so it is not read as ${linkType.name}; put v:/ before its size if it is a variant`,
  );
  return own;
}

function readFlags(flags: Span | undefined, genre: Genre, type: PuzzleType): Record<string, string> {
  const keys: Record<string, string> = {};
  for (let index = 0; flags && index < flags.text.length; index++) {
    const flag = slice(flags, index, index + 1);
    const sets = genre.flags?.[flag.text];
    if (!sets) {
      const known = listed(Object.keys(genre.flags ?? {}), 'or') || 'none';
      throw new InputError(
        `the flag ${quote(flag.text)} is unknown and may change the rules; ${genre.names[0]} takes ${known}`,
        flag,
      );
    }
    const refused = Object.keys(sets).find((name) => !type.keys[name]);
    if (refused)
      throw new InputError(`the flag ${quote(flag.text)} sets ${refused}:, which ${type.name} does not take`, flag);
    Object.assign(keys, sets);
  }
  return keys;
}

function readSide(segment: Span | undefined, name: string, type: PuzzleType, end: Position): number {
  if (!segment || !/^0*[1-9]\d*$/.test(segment.text)) {
    throw new InputError(
      `the link should give the board's ${name} here${segment?.text ? `, not ${quote(segment.text)}` : ''}`,
      segment ?? end,
    );
  }
  if (Number(segment.text) > type.largest)
    throw new InputError(`${limitOf(type)}, so the ${name} cannot be ${quote(segment.text)}`, segment);
  return Number(segment.text);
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
  const clues = type.keys.grid?.layout === 'grid' ? type.keys.grid.tokens : [];
  const reader = new LinkReader(body, speller(clues, type.name));
  const blocks = genre.body.read(reader, grid);
  const surplus = reader.isDone ? extra.find(({ text }) => text) : slice(body, reader.index);
  if (surplus)
    throw new InputError(
      `${quote(surplus.text)} is left over after the last cell of a board ${columns} wide and ${grid.rows} high`,
      surplus,
    );
  const misfit =
    Object.keys(blocks).find((block) => !type.keys[block]) ??
    Object.entries(type.keys).find(([block, key]) => key.layout === 'grid' && key.required && !blocks[block])?.[0];
  if (misfit)
    throw new InputError(`${type.name} and this link differ over ${misfit}:, so it cannot be read as that type`, name);
  if (blocks.regions && type !== own && type.keys.regions.layout === 'grid') {
    const spellRegion = speller(type.keys.regions.tokens, `the regions: of ${type.name}`);
    for (const region of blocks.regions.flat()) spellRegion(region, body);
  }
  return { type, rows: grid.rows, columns, keys, blocks };
}

/** Keys and blocks that can be left behind, since the solution does not depend on them. */
const isIncidental = (name: string, type: PuzzleType): boolean =>
  !type.keys[name] || ['letters', 'marked', 'locked'].includes(name);

function writeIn(genre: Genre, puzzle: Puzzle): string {
  const { type, keys, blocks } = puzzle;
  let flags = '';
  for (const [name, value] of Object.entries(keys)) {
    if (isIncidental(name, type) || value === 'no') continue;
    const flag = Object.entries(genre.flags ?? {}).find(([, sets]) => sets[name] === value)?.[0];
    if (!flag) throw new CannotCarry(`the rule ${name}: ${value}`);
    flags += flag;
  }
  const foreign = Object.keys(blocks).find((name) => !isIncidental(name, type) && !genre.body.carries.includes(name));
  if (foreign) throw new CannotCarry(`the block ${foreign}:`);
  const body = genre.body.write(blocks, new Grid(puzzle.rows, puzzle.columns));
  const head = [genre.names[0], genre === type.genre ? '' : 'v:', flags].filter(Boolean).join('/');
  // A final dot would be taken for a full stop wherever the link is pasted.
  return `https://puzz.link/p?${head}/${puzzle.columns}/${puzzle.rows}/${body}${body.endsWith('.') ? '/' : ''}`;
}

/** Writes a link, and tells `warn` what it leaves behind. Where the board itself would change, that is an error. */
export function formatPuzzLink(puzzle: Puzzle, warn?: (message: string) => void): string {
  const { type } = puzzle;
  const obstacles: string[] = [];
  for (const genre of type.genre ? [type.genre] : type.variantOf) {
    try {
      const link = writeIn(genre, puzzle);
      const left = [...Object.keys(puzzle.keys), ...Object.keys(puzzle.blocks)].filter((name) =>
        isIncidental(name, type),
      );
      if (left.length > 0) warn?.(`a puzz.link link leaves out ${listed(left.map((name) => `${name}:`))}`);
      if (!type.genre)
        warn?.(`the link does not state the rules of ${type.name}; read it back with --type ${type.name}`);
      return link;
    } catch (error) {
      if (!(error instanceof CannotCarry)) throw error;
      obstacles.push(error.message);
    }
  }
  if (obstacles.length === 0)
    throw new InputError(`puzz.link has no genre for ${type.name}, so a link would lose its rules`);
  throw new InputError(`a puzz.link link would lose ${listed(obstacles, 'or')}, so none is written`);
}
