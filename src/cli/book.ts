import { resolve } from 'node:path';
import { InputError } from '../base/errors.ts';
import { listed, quote } from '../base/words.ts';
import { writeFolder } from '../host/safe-folder.ts';
import { requireWritable, writeSafely } from '../host/safe-write.ts';
import { type BookletOptions, MOST_PER_PAGE, makeBooklet, type Part } from '../publish/booklet/booklet.ts';
import { PAPERS, type Paper } from '../publish/booklet/pages.ts';
import type { Collection } from '../publish/collection.ts';
import { Characters } from '../publish/fonts.ts';
import { makeSite } from '../publish/site/site.ts';
import type { BudgetOptions } from '../workshop/budget.ts';
import { themeOf } from '../workshop/render.ts';
import { gatherSound } from './gather.ts';
import { deliver, STATUS } from './output.ts';
import { Reader, type ReadingFlags } from './reading.ts';

export interface BookFlags extends ReadingFlags, Required<BudgetOptions> {
  readonly output: string;
  readonly title?: string;
  readonly paper?: string;
  readonly perPage?: number;
  readonly solutions?: string;
  readonly instructions?: boolean;
  readonly url?: string;
  readonly mono?: boolean;
  readonly force?: boolean;
}

const PDF = /\.pdf$/i;

/** Each file to write, with its parts. */
function bookletsOf({ output, solutions, instructions }: BookFlags): [path: string, parts: Part[]][] {
  const first: Part = instructions ? 'instructions' : 'puzzles';
  const where = solutions?.toLowerCase() ?? (instructions ? 'none' : 'back');
  if (where === 'none') return [[output, [first]]];
  if (where === 'back' && instructions)
    throw new InputError('an instruction booklet has no solutions at the back; use --solutions separate');
  if (where === 'back') return [[output, [first, 'solutions']]];
  const path = where === 'separate' ? output.replace(PDF, '-solutions$&') : (solutions ?? '');
  if (!PDF.test(path))
    throw new InputError(`--solutions should be back, separate, none or a .pdf file, not ${quote(path)}`);
  if (resolve(path) === resolve(output)) throw new InputError('--solutions names the booklet itself; use back');
  return [
    [output, [first]],
    [path, ['solutions']],
  ];
}

function layoutOf({ paper = 'a4', perPage = 1, mono }: BookFlags): Omit<BookletOptions, 'parts'> {
  if (!Object.hasOwn(PAPERS, paper))
    throw new InputError(`the paper should be ${listed(Object.keys(PAPERS), 'or')}, not ${quote(paper)}`);
  if (perPage > MOST_PER_PAGE) throw new InputError(`a page has at most ${MOST_PER_PAGE} puzzles`);
  return { paper: paper as Paper, perPage, theme: themeOf(mono) };
}

function addressOf(url: string | undefined): string {
  if (url === undefined) return '';
  if (/^https?:\/\/[^?#]+$/i.test(url) && URL.canParse(url)) return new URL(url).href.replace(/\/?$/, '/');
  throw new InputError(
    `--url should be the address of a folder, such as https://example.org/puzzles/, not ${quote(url)}`,
  );
}

function requireFitting(flags: BookFlags, isBooklet: boolean): void {
  const { output, paper, perPage, instructions, solutions = 'back', url } = flags;
  if (output === '-' || output === '') throw new InputError('-o should name a .pdf file, or a folder for a site');
  if (isBooklet && url) throw new InputError('--url is for a site, and -o names a booklet');
  const stray = { paper, 'per-page': perPage, instructions, solutions: !/^(back|none)$/i.test(solutions) };
  const [name] = Object.entries(stray).find(([, value]) => value) ?? [];
  if (!isBooklet && name) throw new InputError(`this --${name} is for a booklet, whose path ends in .pdf`);
}

export async function runBook(inputs: readonly string[], flags: BookFlags): Promise<void> {
  const { output, rules = [] } = flags;
  const isBooklet = PDF.test(output);
  requireFitting(flags, isBooklet);
  const [layout, address, booklets] = [layoutOf(flags), addressOf(flags.url), isBooklet ? bookletsOf(flags) : []];
  const reader = await Reader.open(flags);
  const { pieces, files } = await gatherSound(inputs, reader, flags, flags.force === true);
  const say = (message: string): Promise<void> => deliver({ status: STATUS.sound, output: '', messages: [message] });
  if (!pieces)
    return say(
      `mazewright: nothing is written${flags.force || process.exitCode === STATUS.badInput ? '' : '; --force publishes it all the same'}`,
    );
  // A new booklet beside old solutions would be worse than neither.
  for (const [path] of booklets) await requireWritable(path, [...files, ...rules]);
  const warnings = new Set<string>();
  const title = flags.title?.trim() || (pieces.length === 1 && pieces[0].puzzle.keys.title) || 'Puzzles';
  const types = reader.registry.own;
  const collection: Collection = { title, pieces, types, warn: (message) => warnings.add(message) };
  const characters = new Characters();
  const made: [string, Uint8Array[]][] = [];
  for (const [path, parts] of booklets)
    made.push([path, await makeBooklet(collection, { ...layout, parts }, characters)]);
  for (const [path, content] of made) await writeSafely(path, content, [...files, ...rules]);
  if (!isBooklet) {
    const options = {
      theme: layout.theme,
      address,
      modules: rules,
      hasSolutions: flags.solutions?.toLowerCase() !== 'none',
    };
    await writeFolder(output, await makeSite(collection, options, characters), [...files, ...rules]);
  }
  for (const warning of [...warnings, await characters.lacking()])
    if (warning) await say(`mazewright: warning: ${warning}`);
}
