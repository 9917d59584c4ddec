import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { quote } from '../../base/words.ts';
import { PLAYER_FILES, readAsset, readModules, SOLVER_FILE } from '../../host/assets.ts';
import type { Files } from '../../host/safe-folder.ts';
import type { Theme } from '../../picture/vector/theme.ts';
import { publicText } from '../../workshop/presentation.ts';
import { type Figure, plainFigure, solvedFigure } from '../../workshop/sheets.ts';
import type { Collection } from '../collection.ts';
import { boardAsSvg } from '../figure.ts';
import type { Characters } from '../fonts.ts';
import { readDate } from './dates.ts';
import { type Archive, byType, feed, indexPage, type Posted, puzzlePage, STYLE, typePage } from './pages.ts';

const LONGEST_SLUG = 60;

export interface SiteOptions extends Pick<Archive, 'hasSolutions' | 'address'> {
  readonly theme: Theme;
  /** The paths of the setter's modules, without which their puzzle files cannot be read. */
  readonly modules: readonly string[];
}

const slugOf = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, LONGEST_SLUG)
    .replace(/^-|-$/g, '');

/** A page is named for its file, so that its address lasts when its title changes. */
function postsOf({ pieces, warn }: Collection): Posted[] {
  const taken = new Set<string>();
  const posts = pieces.map(({ puzzle, result, stem }): Posted => {
    const { type, keys } = puzzle;
    const own = slugOf(stem ?? keys.title ?? '');
    const base = own.includes(type.name) ? own : slugOf(`${type.name} ${own}`);
    let slug = base;
    for (let copy = 2; taken.has(slug); copy++) slug = `${base}-${copy}`;
    taken.add(slug);
    const date = keys.date === undefined ? undefined : readDate(keys.date);
    if (keys.date && !date)
      warn(`the date ${quote(keys.date)} is unclear, so ${slug} is listed without one; write it as 2026-12-25`);
    return { puzzle, result, slug, date };
  });
  const rank = ({ date }: Posted): number => (date ? Date.parse(date) : Number.MIN_SAFE_INTEGER);
  return posts.sort((one, other) => rank(other) - rank(one));
}

export async function makeSite(collection: Collection, options: SiteOptions, characters: Characters): Promise<Files> {
  const archive: Archive = {
    ...options,
    title: collection.title,
    posts: postsOf(collection),
    sources: await readModules(options.modules),
  };
  const files: Files = new Map([
    ['index.html', indexPage(archive)],
    ['feed.xml', feed(archive)],
    ['style.css', STYLE],
  ]);
  for (const name of [...PLAYER_FILES, ...(options.hasSolutions ? [SOLVER_FILE] : [])])
    files.set(`player/${name}`, await readAsset(name));
  const draw = (figure: Figure): Promise<string> => boardAsSvg(figure, options.theme, characters);
  for (const [type, posts] of byType(archive)) files.set(`types/${type.name}.html`, typePage(archive, type, posts));
  for (const [index, { puzzle, result, slug }] of archive.posts.entries()) {
    files.set(`puzzles/${slug}.html`, puzzlePage(archive, index));
    files.set(`puzzles/${slug}.puzzle`, publicText(puzzle));
    files.set(`puzzles/${slug}.svg`, await draw(plainFigure(puzzle)));
    if (options.hasSolutions && result.solutions.length > 0)
      files.set(`puzzles/${slug}.solution.svg`, await draw(solvedFigure(puzzle, result)));
  }
  for (const [index, path] of [...new Set(options.modules)].entries())
    files.set(`rules/${index + 1}-${slugOf(basename(path).replace(/\.\w+$/, ''))}.mjs`, await readFile(path));
  return files;
}
