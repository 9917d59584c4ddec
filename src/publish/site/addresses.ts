// Gives each puzzle its page: the one that it has had before, or else one that no puzzle has ever had.

import { relative, sep } from 'node:path';
import { InputError } from '../../base/errors.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { boardDigest } from '../../host/digests.ts';
import { registryOf } from '../../workshop/built-in.ts';
import { readPublished } from '../../workshop/reading.ts';
import type { Collection, Piece } from '../collection.ts';
import { type Address, shortDigest, typePageOf } from './catalogue.ts';
import { type Site, textAt } from './earlier.ts';

const LONGEST_SLUG = 60;
const DIGITS_IN_SLUG = 6;
/** An edit changes at most these shares of a block's filled places and of all its places, or else moves one clue. */
const EDITED_OF_FILLED = 1 / 4;
const EDITED_OF_ALL = 1 / 10;
const PLACES_OF_A_MOVE = 2;

const withoutAccents = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '');

export const slugOf = (text: string): string =>
  withoutAccents(text)
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, LONGEST_SLUG)
    .replace(/^-|-$/g, '');

interface Arrival extends Omit<Address, 'slug'> {
  readonly piece: Piece;
  /** Its type, and what an address can spell of its name. */
  readonly spelt: string;
  /** The address that it gets if that is free. */
  readonly wanted: string;
}

interface Page extends Address {
  /** Unless it has been removed. */
  readonly puzzle?: Puzzle;
}

const boardOf = (puzzle: Puzzle): string => shortDigest(boardDigest(puzzle));

/** A page is named for its file, so that an archive that is built afresh gets the same addresses. */
function arrivalOf(piece: Piece, folder: string): Arrival {
  const { puzzle, stem, file } = piece;
  const { type, keys } = puzzle;
  const name = (stem ?? keys.title ?? '').normalize();
  const slug = slugOf(name);
  const typeSlug = typePageOf(type);
  const spelt = slug.includes(typeSlug) ? slug : slugOf(`${typeSlug} ${slug}`);
  const hasOtherScript = /(?!\p{ASCII})[\p{L}\p{N}\p{So}]/u.test(withoutAccents(name));
  return {
    piece,
    spelt,
    wanted: hasOtherScript ? `${spelt}-${shortDigest(name).slice(0, DIGITS_IN_SLUG)}` : spelt,
    type: typeSlug,
    label: shortDigest(keys.title, keys.date),
    board: boardOf(puzzle),
    path: file && shortDigest(relative(folder, file).normalize().split(sep)),
    name: shortDigest(name),
  };
}

type Block = Puzzle['blocks'][string];

function isEditOf(block: Block, earlier: Block): boolean {
  let places = 0;
  let filled = 0;
  let changed = 0;
  for (const [row, tokens] of block.entries()) {
    for (const [column, token] of tokens.entries()) {
      const before = earlier[row]?.[column] ?? '.';
      places++;
      if (token !== '.' || before !== '.') filled++;
      if (token !== before) changed++;
    }
  }
  return changed <= Math.min(EDITED_OF_FILLED * filled, Math.max(PLACES_OF_A_MOVE, EDITED_OF_ALL * places));
}

/** Block by block, since a series may share its regions and differ only in a few clues. */
function areAlike({ piece }: Arrival, { puzzle: earlier }: Page): boolean {
  const { rows, columns, blocks } = piece.puzzle;
  if (earlier?.rows !== rows || earlier.columns !== columns) return false;
  return Object.entries(blocks).every(
    ([name, block]) => name === 'letters' || isEditOf(block, earlier.blocks[name] ?? []),
  );
}

type Sign = (arrival: Arrival, page: Page) => boolean;

const sameFile: Sign = ({ path }, page) => path !== undefined && path === page.path;
const sameBoard: Sign = ({ board }, page) => board === page.board;
const sameLabel: Sign = ({ label }, page) => label === page.label;
const isTitled: Sign = ({ piece }) => piece.puzzle.keys.title !== undefined;
const isAlone: Sign = ({ piece }) => !piece.hasSiblings;
/** A page that was found without a catalogue has nothing but its address to say where it came from. */
const isUncatalogued: Sign = (_, page) => page.name === undefined;
const sameAddress: Sign = ({ wanted }, page) => wanted === page.slug;
const sameName: Sign = ({ name, spelt }, page) =>
  page.name === undefined ? [page.slug, page.slug.replace(/-\d+$/, '')].includes(spelt) : name === page.name;

/**
 * The ways to know that a puzzle is the one on a page, the surest first. A name alone is none, since two folders may
 * each have a `1.puzzle`; nor is a place in a file of several. A puzzle that is not known gets a new page, which loses
 * nothing.
 */
const MATCHES: readonly (readonly Sign[])[] = [
  // Unchanged, though its file may have moved.
  [sameFile, sameBoard, sameLabel],
  [sameBoard, sameLabel, sameAddress],
  [sameBoard, sameLabel, sameName],
  [sameFile, sameBoard],
  [sameBoard, sameLabel],
  [sameBoard, sameName],
  // Edited in its file.
  [sameFile, sameLabel, areAlike],
  [sameFile, areAlike],
  [sameFile, sameLabel, isAlone, sameName],
  [sameFile, sameLabel, isTitled],
  // Edited, and not known by its file.
  [sameLabel, sameName, areAlike],
  [isUncatalogued, sameName, areAlike],
  [isUncatalogued, sameName, sameLabel, isTitled],
];

async function pagesOf({ folder, posts, retired }: Site, { pieces, types }: Collection): Promise<Page[]> {
  const given = new Set(pieces.map(({ puzzle }) => typePageOf(puzzle.type)));
  const registry = registryOf(types);
  const pages: Page[] = [];
  for (const post of posts) {
    const text = await textAt(folder, `puzzles/${post.slug}.puzzle`);
    const isNeeded = text && (given.has(post.type) || !post.board);
    try {
      const puzzle = isNeeded ? readPublished(text, registry) : undefined;
      pages.push(puzzle ? { ...post, puzzle, board: boardOf(puzzle) } : post);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      pages.push(post);
    }
  }
  return [...pages, ...retired];
}

export interface Placed {
  /** For each piece. */
  readonly addresses: readonly Address[];
  /** The archive's other addresses, in use or retired. */
  readonly others: readonly Address[];
}

export async function assignAddresses(collection: Collection, site: Site, isPruning: boolean): Promise<Placed> {
  const arrivals = collection.pieces.map((piece) => arrivalOf(piece, site.folder));
  const unclaimed = await pagesOf(site, collection);
  const taken = new Set(unclaimed.map(({ slug }) => slug));
  const slugs = new Map<Arrival, string>();
  // A page that would go otherwise is left to the file that it is named for, unless several had that name.
  const isNamedForIt: Sign = ({ path, wanted }, { slug }) =>
    path !== undefined && wanted === slug && !taken.has(`${slug}-2`);
  for (const signs of isPruning ? [...MATCHES, [isUncatalogued, isAlone, isNamedForIt]] : MATCHES) {
    for (const arrival of arrivals.filter((candidate) => !slugs.has(candidate))) {
      const index = unclaimed.findIndex(
        (page) => page.type === arrival.type && signs.every((sign) => sign(arrival, page)),
      );
      if (index >= 0) slugs.set(arrival, unclaimed.splice(index, 1)[0].slug);
    }
  }
  const newSlug = ({ wanted }: Arrival): string => {
    let slug = wanted;
    for (let copy = 2; taken.has(slug); copy++) slug = `${wanted}-${copy}`;
    taken.add(slug);
    if (unclaimed.some((page) => page.slug === wanted))
      collection.warn(`puzzles/${wanted}.html is the address of another puzzle, so this one gets ${slug}.html`);
    return slug;
  };
  const addressOf = (slug: string, { type, label, board, path, name }: Omit<Address, 'slug'>): Address => ({
    slug,
    type,
    label,
    board,
    path,
    name,
  });
  return {
    addresses: arrivals.map((arrival) => addressOf(slugs.get(arrival) ?? newSlug(arrival), arrival)),
    others: unclaimed.map((page) => addressOf(page.slug, page)),
  };
}
