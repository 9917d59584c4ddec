import { InputError, type Position, RuleError } from '../base/errors.ts';
import { nearest, plain, quote } from '../base/words.ts';
import type { PuzzleType } from './puzzle-type.ts';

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

/** The types that a run knows. A setter's own wins over a built-in one, so that a later release cannot take its name. */
export class Registry {
  /** With those whose names a setter's own have taken, since their links still have to be decoded. */
  readonly builtIn: readonly Listing[];
  readonly own: readonly PuzzleType[];
  /** Those that can be asked for by name. */
  readonly listings: readonly Listing[];
  private readonly byName = new Map<string, Listing>();

  constructor(builtIn: readonly Listing[], ownTypes: readonly PuzzleType[] = []) {
    const ownListings = [...new Set(ownTypes)].map(listingOf);
    const taken = new Map<string, Listing>();
    for (const listing of ownListings) {
      for (const name of namesOf(listing)) {
        const holder = taken.get(simplified(name)) ?? listing;
        if (holder !== listing) throw new RuleError(`two types are named ${quote(name)}`);
        taken.set(simplified(name), listing);
      }
    }
    this.builtIn = builtIn;
    this.own = ownTypes;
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

  /** The type of this name. An unknown name is an error at that place. */
  require(name: string, position?: Position): PuzzleType {
    const listing = this.find(name);
    if (listing) return listing.type();
    const { word, isClose } = nearest(
      name.toLowerCase(),
      this.listings.map((known) => known.name),
    );
    const advice = isClose ? `did you mean ${word}?` : '"mazewright types" lists them, and --rules loads your own';
    throw new InputError(`there is no type ${quote(name)}; ${advice}`, position);
  }
}
