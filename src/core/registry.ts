import { controls, whereListed } from '../base/controls.ts';
import { InputError, type Position, RuleError, START } from '../base/errors.ts';
import { type Span, slice, trimmed } from '../base/text/lines.ts';
import { nearest, plain, quote } from '../base/words.ts';
import type { Composing } from './abilities.ts';
import { type Definition, type Family, isType, type PuzzleType } from './puzzle-type.ts';
import type { NamedRule, RuleKind } from './rule-kind.ts';
import { CHANGE_KEYS, type ChangeKey, catalogueOf, composedType, namesRules, type WrittenChanges } from './variants.ts';

/** What it takes to tell which type a text means. It is known before the type itself has been loaded. */
export interface Listing extends Pick<PuzzleType, 'name' | 'title' | 'aliases' | 'group'> {
  /** The layout of each of its keys. */
  readonly keys: Readonly<Record<string, string>>;
  /** What puzz.link calls the genre with exactly its rules. */
  readonly genreNames: readonly string[];
  readonly penpaTag: string | undefined;
  readonly readsLinks: boolean;
  /** Whether it is a variant of one of puzz.link's genres. */
  readonly isVariant: boolean;
  /** Whether a drawing alone can be one of its puzzles, without a `type:` line. */
  readonly readsDrawings: boolean;
  type(): PuzzleType;
}

export function listingOf(type: PuzzleType): Listing {
  const { name, title, aliases, group, keys, links, readRaw } = type;
  return {
    name,
    title,
    aliases,
    group,
    keys: Object.fromEntries(Object.entries(keys).map(([key, { layout }]) => [key, layout])),
    genreNames: links?.genre?.names ?? [],
    penpaTag: links?.penpaTag,
    readsLinks: links !== undefined,
    isVariant: (links?.variantOf.length ?? 0) > 0,
    readsDrawings: readRaw !== undefined,
    type: () => type,
  };
}

/** Names match whatever their case, and whatever stands between their words. */
const simplified = (name: string): string =>
  plain(name)
    .toLowerCase()
    .replace(/[\s_/-]+/g, '');

const namesOf = ({ name, aliases }: Listing): string[] => [name, ...aliases];

/** For each family that has variants, a function that gives its way of making them. Few runs need to load one. */
export type Composers = { readonly [Name in Family]?: () => Composing };

const MOST_PARTS = 10;

/** Takes apart a name such as `yajilin + masyu with full-loop`. */
function readFullName(text: Span): { names: Span[]; changes: Record<ChangeKey, Span[]> } {
  const marks = [...text.text.matchAll(/\s(with|without)(?::\s*|\s+)/gi)];
  const changes: Record<ChangeKey, Span[]> = { without: [], with: [] };
  for (const [order, { 0: mark, 1: key, index }] of marks.entries())
    changes[key.toLowerCase() as ChangeKey].push(slice(text, index + mark.length, marks[order + 1]?.index));
  const head = slice(text, 0, marks[0]?.index);
  const names = [...head.text.matchAll(/(?<=^|[+＋])[^+＋]*/g)].map(({ 0: name, index }) =>
    trimmed(slice(head, index, index + name.length)),
  );
  return { names, changes };
}

/** The types that a run knows. A setter's own wins over a built-in one, so that a later release cannot take its name. */
export class Registry {
  /** With those whose names a setter's own have taken, since their links still have to be decoded. */
  readonly builtIn: readonly Listing[];
  readonly own: readonly Definition[];
  readonly composers: Composers;
  /** Those that can be asked for by name. */
  readonly listings: readonly Listing[];
  private readonly byName = new Map<string, Listing>();

  constructor(builtIn: readonly Listing[], composers: Composers, own: readonly Definition[] = []) {
    const ownListings = [...new Set(own)].filter(isType).map(listingOf);
    const taken = new Map<string, Listing>();
    for (const listing of ownListings) {
      for (const name of namesOf(listing)) {
        const holder = taken.get(simplified(name)) ?? listing;
        if (holder !== listing) throw new RuleError(`two types are named ${quote(name)}`);
        taken.set(simplified(name), listing);
      }
    }
    this.builtIn = builtIn;
    this.own = own;
    this.composers = composers;
    this.listings = [...builtIn.filter(({ name }) => !taken.has(simplified(name))), ...ownListings];
    for (const listing of this.listings)
      for (const name of namesOf(listing)) this.byName.set(simplified(name), listing);
  }

  get types(): PuzzleType[] {
    return this.listings.map((listing) => listing.type());
  }

  find(name: string): Listing | undefined {
    return this.byName.get(simplified(name));
  }

  /** The same for the name of a variant or a hybrid, with the keys of all its types. None of them is loaded. */
  findJoint(name: string): Listing | undefined {
    const parts = readFullName({ ...START, text: name })
      .names.slice(0, MOST_PARTS)
      .flatMap(({ text }) => this.find(text) ?? []);
    return this.find(name) ?? (parts[0] && { ...parts[0], keys: Object.assign({}, ...parts.map(({ keys }) => keys)) });
  }

  /** The rules that a type can be given, by name. */
  catalogueFor({ family }: Pick<PuzzleType, 'family'>): ReadonlyMap<string, RuleKind<NamedRule>> {
    const composing = this.composers[family]?.();
    return composing ? catalogueOf(composing, this.own) : new Map();
  }

  /** The types that a name is made of: one, or those of a hybrid. */
  partsOf(name: string, position: Position = START): PuzzleType[] {
    const names = this.find(name) ? [{ ...position, text: name }] : readFullName({ ...position, text: name }).names;
    if (names.length > MOST_PARTS) throw new InputError(`a hybrid is made of at most ${MOST_PARTS} types`, position);
    const stray = names.slice(1).find(({ text }) => !this.find(text));
    if (stray?.text === '') throw new InputError('a type should follow the +', stray);
    if (stray && namesRules(stray, this.catalogueFor(this.named(names[0].text, names[0]))))
      throw new InputError(
        `${quote(stray.text)} is no type; a rule is added as in "${names[0].text} with ${stray.text}"`,
        stray,
      );
    return [...new Set(names.map((part) => this.named(part.text, part)))];
  }

  /** The type of this name, which may be `a + b` and may go on with `with` or `without`. A mistake is an error at its place. */
  require(name: string, position: Position = START, further: WrittenChanges = {}): PuzzleType {
    const listing = this.find(name);
    if (listing && !further.with?.length && !further.without?.length) return listing.type();
    const parts = this.partsOf(name, position);
    const own = listing ? undefined : readFullName({ ...position, text: name }).changes;
    const [without, added] = CHANGE_KEYS.map((key) => [...(own?.[key] ?? []), ...(further[key] ?? [])]);
    const [list] = [...without, ...added].filter(({ text }) => text !== '');
    if (parts.length === 1 && !list) return parts[0];
    const [first] = parts;
    const stranger = parts.find(({ family }) => family !== first.family);
    if (stranger) throw new InputError(`${first.name} and ${stranger.name} are too unlike to be joined`, position);
    const composing = this.composers[first.family]?.();
    const surroundings = { own: this.own, isTypeName: (text: string) => this.find(text) !== undefined };
    if (composing) return composedType(parts, { without, with: added }, composing, surroundings, position);
    throw new InputError(
      `the rules of ${first.name} cannot be changed or joined; only those of pencil puzzles and walk mazes can`,
      list ?? position,
    );
  }

  private named(name: string, position: Position): PuzzleType {
    const listing = this.find(name);
    if (listing) return listing.type();
    const { word, isClose } = nearest(
      name.toLowerCase(),
      this.listings.map((known) => known.name),
    );
    // As in "killer sudoku".
    const base = this.find(name.split(/[\s-]/).at(-1) ?? '');
    const otherwise = base
      ? `for a variant of ${base.name}, name that and add rules under with:, which ${controls.ruleList} lists`
      : whereListed(controls.typeList);
    const advice = isClose ? `did you mean ${word}?` : otherwise;
    throw new InputError(`there is no type ${quote(name)}; ${advice}`, position);
  }
}
