import { resolve } from 'node:path';
import { InputError } from '../base/errors.ts';
import { listed, plural, printable, quote } from '../base/words.ts';
import { type Overwrite, requireWritable } from '../host/overwrite.ts';
import { writeFolder } from '../host/safe-folder.ts';
import { writeSafely } from '../host/safe-write.ts';
import { type BookletOptions, MOST_PER_PAGE, makeBooklet, type Part } from '../publish/booklet/booklet.ts';
import { PAPERS, type Paper } from '../publish/booklet/pages.ts';
import { type Collection, defaultTitle } from '../publish/collection.ts';
import { isOwnBooklet } from '../publish/recognise.ts';
import { openSite } from '../publish/site/earlier.ts';
import { makeSite } from '../publish/site/site.ts';
import { FontStack } from '../publish/text/font-stack.ts';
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
  readonly font?: readonly string[];
  readonly force?: boolean;
  readonly prune?: boolean;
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

function addressOf(url: string | undefined): string | undefined {
  if (url === undefined) return undefined;
  if (/^https?:\/\/[^?#]+$/i.test(url) && URL.canParse(url)) return new URL(url).href.replace(/\/?$/, '/');
  throw new InputError(
    `--url should be the address of a folder, such as https://example.org/puzzles/, not ${quote(url)}`,
  );
}

function requireFitting(flags: BookFlags, isBooklet: boolean): void {
  const { output, paper, perPage, instructions, solutions = 'back', url, prune } = flags;
  if (output === '-' || output === '') throw new InputError('-o should name a .pdf file, or a folder for a site');
  if (isBooklet && (url || prune))
    throw new InputError(`--${url ? 'url' : 'prune'} is for a site, and -o names a booklet`);
  const stray = {
    paper,
    font: flags.font,
    'per-page': perPage,
    instructions,
    solutions: !/^(back|none)$/i.test(solutions),
  };
  const [name] = Object.entries(stray).find(([, value]) => value) ?? [];
  if (!isBooklet && name) throw new InputError(`this --${name} is for a booklet, whose path ends in .pdf`);
}

const say = (message: string): Promise<void> =>
  deliver({ status: STATUS.sound, output: '', messages: [`mazewright: ${message}`] });

/** Writes the checked puzzles. `inputs` are the files that were read. */
type Publisher = (collection: Collection, inputs: readonly string[], fonts: FontStack) => Promise<void>;

async function bookletPublisher(flags: BookFlags): Promise<Publisher> {
  const [layout, booklets] = [layoutOf(flags), bookletsOf(flags)];
  const overwrite: Overwrite = {
    force: flags.force === true,
    isEarlier: isOwnBooklet,
    objection: 'does not look like an earlier booklet',
  };
  const requireAll = async (inputs: readonly string[]): Promise<void> => {
    for (const [path] of booklets) await requireWritable(path, inputs, overwrite);
  };
  await requireAll([]);
  return async (collection, inputs, fonts) => {
    const made: [string, Uint8Array[]][] = [];
    for (const [path, parts] of booklets) made.push([path, await makeBooklet(collection, { ...layout, parts }, fonts)]);
    // A new booklet beside old solutions would be worse than neither.
    await requireAll(inputs);
    for (const [path, content] of made) await writeSafely(path, content, inputs, overwrite);
  };
}

async function sitePublisher(flags: BookFlags): Promise<Publisher> {
  const { output, rules = [], force = false, prune = false } = flags;
  const options = {
    title: flags.title?.trim() || undefined,
    address: addressOf(flags.url),
    theme: themeOf(flags.mono),
    modules: rules,
    hasSolutions: flags.solutions?.toLowerCase() !== 'none',
    prune,
  };
  await openSite(output, force);
  return async (collection, inputs) => {
    // Opened afresh, since another run may have added to it during the checks.
    const earlier = await openSite(output, force);
    const { files, kept, others } = await makeSite(collection, earlier, options);
    await writeFolder(output, files, inputs, { force, kept, warn: collection.warn });
    if (others.length === 0) return;
    const count = plural(others.length, 'other puzzle');
    if (prune) await say(`removed ${count} from ${printable(output)}: ${others.join(', ')}`);
    else await say(`${printable(output)} keeps ${count}, which --prune would remove`);
  };
}

export async function runBook(inputs: readonly string[], flags: BookFlags): Promise<void> {
  const { output, rules = [], force = false } = flags;
  const isBooklet = PDF.test(output);
  requireFitting(flags, isBooklet);
  const publish = await (isBooklet ? bookletPublisher(flags) : sitePublisher(flags));
  const fonts = await FontStack.open(flags.font);
  const reader = await Reader.open(flags);
  const { pieces, files } = await gatherSound(inputs, reader, flags, force);
  if (!pieces) {
    const wouldForceHelp = !force && process.exitCode !== STATUS.badInput;
    return say(`nothing is written${wouldForceHelp ? '; --force publishes it all the same' : ''}`);
  }
  const warnings = new Set<string>();
  const title = flags.title?.trim() || defaultTitle(pieces.map(({ puzzle }) => puzzle.keys.title));
  const types = reader.registry.own;
  await publish({ title, pieces, types, warn: (message) => warnings.add(message) }, [...files, ...rules], fonts);
  for (const warning of [...warnings, fonts.lacking()]) if (warning) await say(`warning: ${warning}`);
}
