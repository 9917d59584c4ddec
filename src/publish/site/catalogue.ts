// What an archive stores about itself, so that a later run can add to it. The file is published with the pages, so it
// holds nothing that they do not show, other than short digests.
import { arrayOf, BOOLEAN, type Kind, kind, type Members, optional, shape, TEXT } from '../../base/arguments.ts';
import { InputError } from '../../base/errors.ts';
import { printable } from '../../base/words.ts';
import { digestOf } from '../../host/safe-folder.ts';

export const CATALOGUE_FILE = 'mazewright-archive.json';
const VERSION = 1;

export const SLUG = /^[a-z0-9][a-z0-9-]*$/;
export const MODULE_PATH = /^rules\/\d+-[a-z0-9-]*\.mjs$/;

export const shortDigest = (...parts: readonly unknown[]): string => digestOf(JSON.stringify(parts)).slice(0, 12);

/** A page's name, with digests by which its puzzle is known when it comes again. */
export interface Address {
  readonly slug: string;
  readonly type: string;
  /** Of its title and date. */
  readonly label: string;
  /** Of its board and rules. */
  readonly board?: string;
  /** Of the way from the archive to its file, and of that file's name. */
  readonly path?: string;
  readonly name?: string;
}

/** All that the lists and the feed say of a puzzle, so that it need not be read or solved again. */
export interface Post extends Address {
  readonly heading: string;
  readonly hasTitle: boolean;
  readonly typeTitle: string;
  readonly measure: string;
  /** As the setter wrote it. */
  readonly date?: string;
  readonly author?: string;
  /** The heading of its rules, where that is more than its type's title. */
  readonly variant?: string;
  readonly rules: readonly string[];
  readonly hasSolutions: boolean;
  /** The copies of the setter's modules that were published with it. */
  readonly modules: readonly string[];
}

export interface Catalogue {
  /** The last `--title` and `--url`. */
  readonly title?: string;
  readonly address?: string;
  readonly posts: readonly Post[];
  /** The addresses of removed puzzles, which no other puzzle may take. */
  readonly retired: readonly Address[];
}

export const formatCatalogue = (catalogue: Catalogue): string =>
  `${JSON.stringify({ version: VERSION, ...catalogue }, undefined, 2)}\n`;

// These become paths, which must not lead out of the folder.
const pathLike = (pattern: RegExp): Kind => kind('a name', (value) => typeof value === 'string' && pattern.test(value));

const ADDRESS: Members<Address> = {
  slug: pathLike(SLUG),
  type: pathLike(SLUG),
  label: TEXT,
  board: optional(TEXT),
  path: optional(TEXT),
  name: optional(TEXT),
};

const POST: Members<Post> = {
  ...ADDRESS,
  heading: TEXT,
  hasTitle: BOOLEAN,
  typeTitle: TEXT,
  measure: TEXT,
  date: optional(TEXT),
  author: optional(TEXT),
  variant: optional(TEXT),
  rules: arrayOf(TEXT),
  hasSolutions: BOOLEAN,
  modules: arrayOf(pathLike(MODULE_PATH)),
};

const recordWith = (members: Readonly<Record<string, Kind>>): Kind => shape(members, ...Object.keys(members));

const CATALOGUE = recordWith({
  title: optional(TEXT),
  address: optional(TEXT),
  posts: arrayOf(recordWith(POST)),
  retired: arrayOf(recordWith(ADDRESS)),
} satisfies Members<Catalogue>);

export function parseCatalogue(text: string, path: string): Catalogue {
  let isNewer = false;
  try {
    const { version, ...catalogue } = JSON.parse(text);
    if (version === VERSION && CATALOGUE(catalogue, path) === undefined) return catalogue;
    isNewer = version > VERSION;
  } catch {
    // Whatever the damage, the advice is the same.
  }
  const problem = isNewer
    ? 'a later release of Mazewright wrote this archive, and is needed to add to it'
    : "this list of the archive's puzzles is damaged; restore it, or delete it to have it made again from the pages";
  throw new InputError(`${printable(path)}: ${problem}`);
}

/** The page that lists a type's puzzles. A variant is listed with its genre. */
export const typePageOf = ({ name }: { readonly name: string }): string => name.replaceAll(' + ', '-');
