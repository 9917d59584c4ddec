// Reads the archive that a folder holds already.
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { requireWritable } from '../../host/overwrite.ts';
import { changedByOthers, contentAt, isAsWritten, type Written, writtenIn } from '../../host/safe-folder.ts';
import { defaultTitle } from '../collection.ts';
import {
  CATALOGUE_FILE,
  type Catalogue,
  MODULE_PATH,
  type Post,
  parseCatalogue,
  SLUG,
  shortDigest,
} from './catalogue.ts';

const FRONT_FILES = ['index.html', 'feed.xml'];
const CHARACTERS: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'" };

export interface Site extends Catalogue {
  readonly folder: string;
  readonly written: Written;
}

export async function textAt(folder: string, path: string): Promise<string | undefined> {
  return (await contentAt(join(folder, path)))?.toString();
}

const unescaped = (markup: string): string =>
  markup.replace(/&(amp|lt|gt|quot|#39);/g, (_, name: string) => CHARACTERS[name]);

function textIn(markup: string, pattern: RegExp): string | undefined {
  const found = pattern.exec(markup)?.[1];
  return found && unescaped(found);
}

/** Without reading the puzzle, whose type may be in a module that is not loaded. The page may have been edited. */
function postFromPage(slug: string, page: string, puzzleFile: string, modules: readonly string[]): Post | undefined {
  const withoutQuotedNotes = puzzleFile.replace(/^(notes|instructions):,"(?:[^"]|"")*"/gm, '');
  const [type, title, date, author] = ['type', 'title', 'date', 'author'].map(
    (key) => new RegExp(`^${key}: (.*)`, 'm').exec(withoutQuotedNotes)?.[1],
  );
  if (!type || !SLUG.test(type)) return undefined;
  const rules = /<h2>Rules[^<]*<\/h2>\s*<ul>(.*?)<\/ul>/s.exec(page)?.[1] ?? '';
  return {
    slug,
    type,
    label: shortDigest(title, date),
    heading: title ?? textIn(page, /<h1>([^<]*)/) ?? slug,
    hasTitle: title !== undefined,
    typeTitle: textIn(page, /<a href="\.\.\/types\/[^"]*">([^<]*)/) ?? type,
    measure: textIn(page, / alt="The board, ([^"]*)/) ?? '',
    date,
    author,
    rules: Array.from(rules.matchAll(/<li>([^<]*)/g), ([, rule]) => unescaped(rule)),
    hasSolutions: page.includes('" data-help>'),
    modules: page.includes('data-modules="[]"') ? [] : modules,
  };
}

/** For an archive of 0.1.0, which has no catalogue, and for one that has lost it. */
async function catalogueFromPages(folder: string, written: Written): Promise<Catalogue> {
  const unrecorded = async (): Promise<string[]> =>
    (await readdir(join(folder, 'puzzles')).catch(() => [])).sort().map((name) => `puzzles/${name}`);
  const paths = written.size > 0 ? [...written.keys()] : await unrecorded();
  const modules = paths.filter((path) => MODULE_PATH.test(path));
  const posts: Post[] = [];
  for (const path of paths) {
    const slug = /^puzzles\/(.*)\.html$/.exec(path)?.[1] ?? '';
    if (!SLUG.test(slug)) continue;
    const page = (await textAt(folder, path)) ?? '';
    const puzzleFile = (await textAt(folder, `puzzles/${slug}.puzzle`)) ?? textIn(page, / data-puzzle="([^"]*)/);
    const post = postFromPage(slug, page, puzzleFile ?? '', modules);
    if (post) posts.push(post);
  }
  if (posts.length === 0) return { posts, retired: [] };
  const feed = (await textAt(folder, 'feed.xml')) ?? '';
  const title = textIn(feed, /<title>([^<]*)/);
  const wasGiven = title !== defaultTitle(posts.map((post) => (post.hasTitle ? post.heading : undefined)));
  return {
    title: wasGiven ? title : undefined,
    address: textIn(feed, /<link rel="self" href="([^"]*)feed\.xml"/) || undefined,
    posts,
    retired: [],
  };
}

/** Refuses a folder whose front is someone else's, which need not wait until the puzzles are checked. */
export async function openSite(folder: string, force: boolean): Promise<Site> {
  const written = await writtenIn(folder);
  const text = await textAt(folder, CATALOGUE_FILE);
  const catalogue =
    text === undefined ? await catalogueFromPages(folder, written) : parseCatalogue(text, join(folder, CATALOGUE_FILE));
  // An archive that was copied without its record may yet turn out the same as the new one.
  const isUnrecorded = written.size === 0 && catalogue.posts.length > 0;
  for (const path of existsSync(folder) && !force ? FRONT_FILES : []) {
    const full = join(folder, path);
    await requireWritable(full, [], { force });
    const present = await contentAt(full);
    if (present && !isUnrecorded && !isAsWritten(written, path, present)) throw changedByOthers(full, force);
  }
  return { ...catalogue, folder, written };
}
