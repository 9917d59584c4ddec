import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { printable, quote } from '../../base/words.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { PLAYER_FILES, readAsset, SOLVER_FILE } from '../../host/assets.ts';
import { readPublicModule } from '../../host/public-module.ts';
import { contentAt, type Files, isAsWritten } from '../../host/safe-folder.ts';
import type { Theme } from '../../picture/vector/theme.ts';
import { headingOf, publicText, rulesOf } from '../../workshop/presentation.ts';
import { type Figure, plainFigure, solvedFigure, variantNote } from '../../workshop/sheets.ts';
import { type Collection, defaultTitle } from '../collection.ts';
import { boardAsSvg } from '../figure.ts';
import { assignAddresses, slugOf } from './addresses.ts';
import { CATALOGUE_FILE, formatCatalogue, type Post } from './catalogue.ts';
import type { Site } from './earlier.ts';
import {
  type Archive,
  bodyOfPage,
  byType,
  dateOf,
  feed,
  indexPage,
  puzzleBody,
  puzzlePage,
  STYLE,
  typePage,
} from './pages.ts';

const ENDINGS = ['html', 'puzzle', 'svg', 'solution.svg'];

export interface SiteOptions {
  /** Where these are not given, the archive keeps those that it has. */
  readonly title?: string;
  readonly address?: string;
  /** These apply to the given puzzles, and the others stay as they were published. */
  readonly theme: Theme;
  readonly hasSolutions: boolean;
  /** The paths of the setter's modules, without which their puzzle files cannot be read. */
  readonly modules: readonly string[];
  /** Removes the puzzles that are not given. */
  readonly prune: boolean;
}

export interface SiteUpdate {
  readonly files: Files;
  /** The paths that stay as they are. */
  readonly kept: ReadonlySet<string>;
  /** The slugs of the archive's puzzles that were not given, whether kept or removed. */
  readonly others: readonly string[];
}

function listingOf(puzzle: Puzzle) {
  const { type, keys } = puzzle;
  return {
    heading: headingOf(puzzle),
    hasTitle: keys.title !== undefined,
    typeTitle: type.title,
    measure: type.measure(puzzle),
    date: keys.date,
    author: keys.author,
    variant: variantNote(puzzle),
    rules: rulesOf(puzzle),
  };
}

/** The newest first. Within a date, the order of the inputs; where those are only some, new puzzles go before the rest. */
function inOrder(given: readonly Post[], kept: readonly Post[], site: Site): Post[] {
  const places = new Map(kept.length > 0 ? site.posts.map(({ slug }, place) => [slug, place]) : []);
  const placeOf = ({ slug }: Post): number => places.get(slug) ?? -1;
  const timeOf = (post: Post): number => {
    const date = dateOf(post);
    return date ? Date.parse(date) : Number.MIN_SAFE_INTEGER;
  };
  return [...given, ...kept].sort((one, other) => timeOf(other) - timeOf(one) || placeOf(one) - placeOf(other));
}

/** A module never takes the place of a different one that a kept puzzle needs. */
async function copiesOf(
  modules: readonly string[],
  kept: readonly Post[],
  { folder }: Site,
): Promise<Map<string, string>> {
  const needed = new Set(kept.flatMap((post) => post.modules));
  const copies = new Map<string, string>();
  for (const [index, path] of [...new Set(modules)].entries()) {
    const content = await readPublicModule(path);
    const name = slugOf(basename(path).replace(/\.\w+$/, ''));
    for (let number = index + 1; ; number++) {
      const copy = `rules/${number}-${name}.mjs`;
      const present = needed.has(copy) ? await contentAt(join(folder, copy)) : undefined;
      if (copies.has(copy) || (present && String(present) !== content)) continue;
      copies.set(copy, content);
      break;
    }
  }
  return copies;
}

/** Only its header and its links to the neighbours change. Undefined if someone has edited it. */
async function relinked(
  archive: Archive,
  index: number,
  site: Site,
  warn: Collection['warn'],
): Promise<string | undefined> {
  const path = `puzzles/${archive.posts[index].slug}.html`;
  const present = await contentAt(join(site.folder, path));
  const body = bodyOfPage(String(present));
  const page = body && puzzlePage(archive, index, body);
  if (present && isAsWritten(site.written, path, present)) return page;
  if (page !== String(present))
    warn(`${printable(join(site.folder, path))} was changed by someone else, so its links are not brought up to date`);
  return undefined;
}

export async function makeSite(collection: Collection, site: Site, options: SiteOptions): Promise<SiteUpdate> {
  const { pieces, warn } = collection;
  const { hasSolutions, prune } = options;
  const { addresses, others } = await assignAddresses(collection, site, prune);
  const unclaimed = new Map(others.map((address) => [address.slug, address]));
  const absent = site.posts
    .filter(({ slug }) => unclaimed.has(slug))
    .map((post) => ({ ...post, ...unclaimed.get(post.slug) }));
  const kept = prune ? [] : absent;
  const copies = await copiesOf(options.modules, kept, site);
  const modules = [...copies.keys()];
  const given = pieces.map(
    ({ puzzle }, index): Post => ({ ...addresses[index], ...listingOf(puzzle), hasSolutions, modules }),
  );
  for (const post of given.filter((candidate) => candidate.date && !dateOf(candidate)))
    warn(
      `the date ${quote(post.date ?? '')} is unclear, so ${post.slug} is listed without one; write it as 2026-12-25`,
    );
  const lost = kept.filter(({ slug }) => !existsSync(join(site.folder, 'puzzles', `${slug}.html`)));
  for (const { slug } of lost)
    warn(`puzzles/${slug}.html is missing, and is not listed until its puzzle is given again`);
  if (!hasSolutions && kept.some((post) => post.hasSolutions))
    warn('--solutions none applies to the given puzzles; others in the archive keep their solutions and hints');

  const all = inOrder(given, kept, site);
  const posts = all.filter((post) => !lost.includes(post));
  const { title: givenTitle = site.title, address = site.address } = options;
  const title = givenTitle ?? defaultTitle(posts.map((post) => (post.hasTitle ? post.heading : undefined)));
  const archive: Archive = { title, posts, address: address ?? '' };
  const inUse = new Set(all.map(({ slug }) => slug));
  const retired = others.filter(({ slug }) => !inUse.has(slug));
  const files: Files = new Map([
    // First, so that the addresses are settled even if the run fails halfway.
    [CATALOGUE_FILE, formatCatalogue({ title: givenTitle, address, posts: all, retired })],
    ['index.html', indexPage(archive)],
    ['feed.xml', feed(archive)],
    ['style.css', STYLE],
    ...copies,
  ]);
  for (const name of [...PLAYER_FILES, ...(posts.some((post) => post.hasSolutions) ? [SOLVER_FILE] : [])])
    files.set(`player/${name}`, await readAsset(name));
  for (const [type, ofType] of byType(archive)) files.set(`types/${type}.html`, typePage(archive, ofType));

  const sources = [...copies.values()];
  const draw = (figure: Figure): Promise<string> => boardAsSvg(figure, options.theme);
  for (const [index, post] of posts.entries()) {
    const stem = `puzzles/${post.slug}`;
    const piece = pieces[given.indexOf(post)];
    if (!piece) {
      const page = await relinked(archive, index, site, warn);
      if (page) files.set(`${stem}.html`, page);
      continue;
    }
    const { puzzle, result } = piece;
    files.set(`${stem}.html`, puzzlePage(archive, index, puzzleBody(piece, post, sources)));
    files.set(`${stem}.puzzle`, publicText(puzzle));
    files.set(`${stem}.svg`, await draw(plainFigure(puzzle)));
    if (hasSolutions && result.solutions.length > 0)
      files.set(`${stem}.solution.svg`, await draw(solvedFigure(puzzle, result)));
  }
  const pathsOf = (post: Post): string[] => [
    ...ENDINGS.map((ending) => `puzzles/${post.slug}.${ending}`),
    ...post.modules,
  ];
  return { files, kept: new Set(kept.flatMap(pathsOf)), others: absent.map(({ slug }) => slug) };
}
