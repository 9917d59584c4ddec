// Penpa+'s genre tags, and what they and the rest of a link say of its type.
import { InputError, type Position } from '../../base/errors.ts';
import { listed, quote } from '../../base/words.ts';
import type { PuzzleType } from '../../core/puzzle-type.ts';
import type { Listing, Registry } from '../../core/registry.ts';
import { fullNameOf } from '../../core/variants.ts';
import { TypeNeeded } from '../links.ts';
import type { PenpaDocument } from './document.ts';

/** Turns off the search for conflicts, which Penpa+ has for Sudoku and the like. */
const NO_CONFLICT = 'noconflict';
/** Tags that set how Penpa+ behaves, and name no genre. */
const SWITCHES = [NO_CONFLICT, 'non-alphanumeric'];
const MOST_NAMED = 4;

const squeezed = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');

/**
 * Every link needs one. Without any, Penpa+ guesses a genre from the title: it fails to open "Star" and "Spiral", and
 * holds a "Sudoku" to the rules of Sudoku. A variant does not get its parent's tag, which would pass it off as that.
 */
export const tagFor = (type: PuzzleType): string => type.links?.penpaTag ?? NO_CONFLICT;

const genresOf = ({ tags }: PenpaDocument): string[] => [...new Set(tags)].filter((tag) => !SWITCHES.includes(tag));

const inWords = (tags: readonly string[]): string => listed(tags.slice(0, MOST_NAMED).map((tag) => quote(tag)));

/** A variant is named after the genres that it is made of, and their tags suit it. */
function suits(tag: string, { name }: Pick<Listing, 'name'>, { builtIn }: Registry): boolean {
  const genre = builtIn.find(({ penpaTag }) => penpaTag === tag)?.name ?? tag;
  return squeezed(name).includes(squeezed(genre));
}

/** The link's tags in words, if one of them is for another genre than this type's. */
export function tagsAgainst(document: PenpaDocument, type: PuzzleType, registry: Registry): string | undefined {
  const genres = genresOf(document);
  return genres.every((tag) => suits(tag, type, registry)) ? undefined : inWords(genres);
}

/** Setters give a variant its parent's tag, and so does Penpa+ when it imports one from puzz.link. */
function signOfVariant({ title, rules, source }: PenpaDocument, tag: string, registry: Registry): string | undefined {
  if (/\?[^/]+\/v(:|%3A)/i.test(source)) return 'its source is marked as a variant with "v:"';
  const words = `-${`${title} ${rules}`.toLowerCase().replace(/[^a-z\d]+/g, '-')}-`;
  if (words.includes('-variant-')) return 'it mentions a variant';
  const variant = registry.builtIn.find(
    (type) => type.isVariant && suits(tag, type, registry) && words.includes(`-${type.name}-`),
  );
  return variant && `it mentions ${variant.title}`;
}

export const needsType = (reason: string, link: Position): InputError =>
  new TypeNeeded(`this Penpa+ link ${reason}`, link);

/** The type of exactly this full name. */
function statedType(name: string, registry: Registry): PuzzleType | undefined {
  try {
    const type = registry.require(name);
    return fullNameOf(type) === name ? type : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The type that a link gives itself, by its tag or by the name that its rules state. Any doubt is an error. */
export function typeOf(
  document: PenpaDocument,
  stated: string | undefined,
  registry: Registry,
  link: Position,
): PuzzleType {
  const genres = genresOf(document);
  if (stated !== undefined) {
    const type = statedType(stated, registry);
    if (!type) throw needsType(`has the rules of ${quote(stated)}, which is no built-in type`, link);
    if (!tagsAgainst(document, type, registry)) return type;
    throw needsType(`is tagged ${inWords(genres)}, but its rules say ${quote(stated)}`, link);
  }
  if (genres.length === 0) throw needsType('has no tag for its genre', link);
  const tagged = `is tagged ${inWords(genres)}`;
  if (genres.length > 1) throw needsType(`${tagged}, so it may be a variant or a hybrid`, link);
  const listing = registry.builtIn.find(({ penpaTag }) => penpaTag === genres[0]);
  if (!listing) throw needsType(`${tagged}, which is no built-in type`, link);
  const sign = signOfVariant(document, genres[0], registry);
  if (sign) throw needsType(`${tagged}, but ${sign}`, link);
  return registry.require(listing.name);
}

export const isTaggedAs = ({ tags }: PenpaDocument, type: PuzzleType, { builtIn }: Registry): boolean =>
  !type.variant && builtIn.some(({ name, penpaTag }) => name === type.name && tags.some((tag) => tag === penpaTag));
