import { resolve } from 'node:path';
import { OutOfBudget } from '../base/budget.ts';
import { InputError } from '../base/errors.ts';
import { plural, printable, quote } from '../base/words.ts';
import { Meter } from '../host/meter.ts';
import { type Overwrite, requireWritable } from '../host/overwrite.ts';
import { writeFolder } from '../host/safe-folder.ts';
import { writeSafely } from '../host/safe-write.ts';
import { makeBooklet, type Part } from '../publish/booklet/booklet.ts';
import { designOf } from '../publish/booklet/design.ts';
import { Round } from '../publish/booklet/round.ts';
import { type BookletSettings, readCellSize, readLayout, readPaper, readPerPage } from '../publish/booklet/settings.ts';
import { type Collection, defaultTitle } from '../publish/collection.ts';
import { isOwnBooklet } from '../publish/recognise.ts';
import { openSite } from '../publish/site/earlier.ts';
import { makeSite } from '../publish/site/site.ts';
import { FontStack } from '../publish/text/font-stack.ts';
import type { BudgetOptions } from '../workshop/budget.ts';
import { themeOf } from '../workshop/render.ts';
import { bookletSettingsIn, loadSettings } from './booklet-settings.ts';
import { gatherSound } from './gather.ts';
import { openReader } from './open-reader.ts';
import { deliver, raiseStatus, STATUS, undrawn } from './output.ts';
import type { Reader, ReadingFlags } from './reading.ts';

/** These flags come as they were typed. */
type Unread = 'layout' | 'paper' | 'perPage' | 'cellSize';

export interface BookFlags
  extends ReadingFlags,
    Required<BudgetOptions>,
    Omit<BookletSettings, Unread>,
    Partial<Record<Unread, string>> {
  readonly output: string;
  readonly settings?: string;
  readonly instructions?: boolean;
  readonly url?: string;
  readonly force?: boolean;
  readonly prune?: boolean;
}

const PDF = /\.pdf$/i;
const BOOKLET_FLAGS = [
  'settings',
  'layout',
  'paper',
  'perPage',
  'cellSize',
  'answerBoxes',
  'example',
  'cover',
  'notes',
  'credits',
  'logo',
  'font',
  'instructions',
  'path',
] as const;

/** Each file to write, with its parts. */
function bookletsOf(
  { output, instructions, ...flags }: BookFlags,
  settings: BookletSettings,
): [path: string, parts: Part[]][] {
  // One settings file serves for a round's puzzles and for its instructions, which have no solutions unless asked.
  const { solutions } = instructions ? flags : settings;
  const first: Part = instructions ? 'instructions' : 'puzzles';
  const where = solutions?.toLowerCase() ?? (instructions ? 'none' : 'back');
  if (where === 'none' && flags.path) throw new InputError('--path adds to the solutions, and this booklet has none');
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

/** Those of the file, under the flags that were given. */
async function settingsOf(flags: BookFlags): Promise<BookletSettings> {
  function read<Value>(name: string, text: string | undefined, reader: (text: string) => Value): Value | undefined {
    try {
      return text === undefined ? undefined : reader(text);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`--${name}: ${error.message}`) : error;
    }
  }
  const { notes, credits, logo, cover, answerBoxes, example, solutions, path, mono, font } = flags;
  const given: BookletSettings = {
    ...{ notes, credits, logo, cover, answerBoxes, example, solutions, path, mono, font },
    title: flags.title?.trim() || undefined,
    layout: read('layout', flags.layout, readLayout),
    paper: read('paper', flags.paper, readPaper),
    perPage: read('per-page', flags.perPage, readPerPage),
    cellSize: read('cell-size', flags.cellSize, readCellSize),
  };
  const saved = flags.settings === undefined ? {} : await bookletSettingsIn(flags.settings);
  return { ...saved, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)) };
}

function addressOf(url: string | undefined): string | undefined {
  if (url === undefined) return undefined;
  if (/^https?:\/\/[^?#]+$/i.test(url) && URL.canParse(url)) return new URL(url).href.replace(/\/?$/, '/');
  throw new InputError(
    `--url should be the address of a folder, such as https://example.org/puzzles/, not ${quote(url)}`,
  );
}

function requireFitting(flags: BookFlags, isBooklet: boolean): void {
  const { output, solutions = 'back', url, prune } = flags;
  if (output === '-' || output === '') throw new InputError('-o should name a .pdf file, or a folder for a site');
  if (isBooklet && (url || prune))
    throw new InputError(`--${url ? 'url' : 'prune'} is for a site, and -o names a booklet`);
  const stray = /^(back|none)$/i.test(solutions)
    ? BOOKLET_FLAGS.find((name) => flags[name] !== undefined)
    : 'solutions';
  if (isBooklet || !stray) return;
  const name = (flags[stray] === false ? 'no-' : '') + stray.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
  throw new InputError(`this --${name} is for a booklet, whose path ends in .pdf`);
}

const say = (message: string): Promise<void> =>
  deliver({ status: STATUS.sound, output: '', messages: [`mazewright: ${message}`] });

/** Draws the checked puzzles within the meter's budgets, and only then writes. `inputs` are the files that were read. */
type Publisher = (collection: Collection, inputs: readonly string[], fonts: FontStack, meter: Meter) => Promise<void>;

/** Undefined if an example is not fit to print, which has then been said. */
async function bookletPublisher(
  flags: BookFlags,
  settings: BookletSettings,
  reader: Reader,
): Promise<Publisher | undefined> {
  const booklets = bookletsOf(flags, settings);
  const overwrite: Overwrite = {
    force: flags.force === true,
    isEarlier: isOwnBooklet,
    objection: 'does not look like an earlier booklet',
  };
  const requireAll = async (inputs: readonly string[]): Promise<void> => {
    for (const [path] of booklets) await requireWritable(path, inputs, overwrite);
  };
  await requireAll([]);
  const loaded = await loadSettings(settings, reader, flags, flags.force === true);
  if (!loaded) return undefined;
  return async (collection, puzzleFiles, fonts, meter) => {
    const inputs = [...puzzleFiles, ...loaded.files, ...(flags.settings ? [flags.settings] : [])];
    const round = meter.run(() => new Round(collection, designOf(loaded)));
    const made: [string, Uint8Array[]][] = [];
    for (const [path, parts] of booklets)
      made.push([path, await meter.runAsync(() => makeBooklet(round, parts, fonts))]);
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
  return async (collection, inputs, _fonts, meter) => {
    // Opened afresh, since another run may have added to it during the checks.
    const earlier = await openSite(output, force);
    const { files, kept, others } = await meter.runAsync(() => makeSite(collection, earlier, options));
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
  const settings = await settingsOf(flags);
  const fonts = await FontStack.open(settings.font);
  const reader = await openReader(flags);
  const publish = await (isBooklet ? bookletPublisher(flags, settings, reader) : sitePublisher(flags));
  const { pieces, canBeForced, files, secondsLeft } = await gatherSound(inputs, reader, flags, force);
  if (!pieces || !publish) {
    const wouldForceHelp = !force && canBeForced && process.exitCode !== STATUS.badInput;
    return say(`nothing is written${wouldForceHelp ? '; --force publishes it all the same' : ''}`);
  }
  const warnings = new Set<string>();
  const title = settings.title ?? defaultTitle(pieces.map(({ puzzle }) => puzzle.keys.title));
  const types = reader.registry.own;
  const collection: Collection = { title, pieces, types, warn: (message) => warnings.add(message) };
  try {
    await publish(collection, [...files, ...rules], fonts, new Meter({ timeout: secondsLeft, memory: flags.memory }));
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    raiseStatus(STATUS.undecided);
    const each = error.resource === 'time' && pieces.length > 1 ? ' for each puzzle' : '';
    return say(`nothing is written, since ${undrawn(error, flags)}${each}`);
  }
  for (const warning of [...warnings, fonts.lacking()]) if (warning) await say(`warning: ${warning}`);
}
