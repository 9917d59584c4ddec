// What a settings file, or the flags of the same names, can say about a booklet.
import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { InputError } from '../../base/errors.ts';
import { unquoted } from '../../base/text/lines.ts';
import { oneOf, SettingsFile } from '../../base/text/settings.ts';
import { quote } from '../../base/words.ts';
import { PAPERS, type Paper } from './pages.ts';

const LAYOUTS = ['contest', 'magazine'] as const;
const MOST_PER_PAGE = 12;
const CELL_MILLIMETRES = { least: 3, most: 30 };
const MILLIMETRES_IN: Readonly<Record<string, number>> = { mm: 1, cm: 10, in: 25.4, pt: 25.4 / 72 };
const PLACES_OF_SOLUTIONS = ['back', 'separate', 'none'] as const;

/** In place of the path of an example. */
export const NO_EXAMPLES = 'none';

export type Layout = (typeof LAYOUTS)[number];

export interface BookletSettings {
  readonly title?: string;
  /** Paragraphs for the cover. */
  readonly notes?: readonly string[];
  readonly credits?: readonly string[];
  /** A path. */
  readonly logo?: string;
  readonly cover?: boolean;
  readonly layout?: Layout;
  readonly paper?: Paper;
  readonly perPage?: number;
  /** In millimetres. */
  readonly cellSize?: number;
  readonly answerBoxes?: boolean;
  /** Paths of the setter's own examples. */
  readonly example?: readonly string[];
  readonly solutions?: string;
  /** The solutions have each pencil puzzle's solving path. */
  readonly path?: boolean;
  /** Paths. */
  readonly font?: readonly string[];
  readonly mono?: boolean;
}

export const readLayout = (text: string): Layout => oneOf(text, LAYOUTS);
export const readPaper = (text: string): Paper => oneOf(text, Object.keys(PAPERS) as Paper[]);

export function readPerPage(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_PER_PAGE) return Number(text);
  throw new InputError(`${quote(text)} should be a number from 1 to ${MOST_PER_PAGE}`);
}

export function readCellSize(text: string): number {
  const [, digits, unit = 'mm'] = /^(\d*[.,]\d+|\d+) ?(mm|cm|in|pt)?$/.exec(text.toLowerCase()) ?? [];
  const millimetres = Number(digits?.replace(',', '.')) * MILLIMETRES_IN[unit];
  const { least, most } = CELL_MILLIMETRES;
  if (millimetres >= least && millimetres <= most) return millimetres;
  throw new InputError(`${quote(text)} should be a length from ${least} to ${most} mm, such as 9mm, 1.2cm or 0.4in`);
}

const readYesOrNo = (text: string): boolean =>
  /^(true|on)$/i.test(text) || (!/^(false|off)$/i.test(text) && oneOf(text, ['yes', 'no']) === 'yes');

const KEYS = [
  'title',
  'notes',
  'credits',
  'logo',
  'cover',
  'layout',
  'paper',
  'per-page',
  'cell-size',
  'answer-boxes',
  'example',
  'solutions',
  'path',
  'font',
  'mono',
];

/** The files that a key names, which may have been written on Windows and have a comment after them. */
function pathsOf(file: SettingsFile, key: string, folder: string): string[] {
  return file.spans(key).map((span) => {
    const { text } = unquoted({ ...span, text: span.text.replace(/\s(\/\/|# ).*/, '').trimEnd() });
    if (key === 'example' && text.toLowerCase() === NO_EXAMPLES) return NO_EXAMPLES;
    const path = isAbsolute(text) ? text : join(folder, text.replaceAll('\\', '/'));
    if (existsSync(path)) return path;
    throw new InputError(`${key}: there is no ${quote(text)}; a path starts from the folder of this file`, span);
  });
}

/** `folder` is where the file lies. */
export function readBookletSettings(content: string | Uint8Array, folder: string): BookletSettings {
  const repeatable = ['notes', 'credits', 'example', 'font'];
  const file = new SettingsFile(content, { keys: KEYS, repeatable, example: 'layout: magazine' });
  if (file.isEmpty) throw new InputError('this has no settings; write at least one, such as "layout: magazine"');
  return {
    title: file.texts('title')[0],
    notes: file.texts('notes'),
    credits: file.texts('credits'),
    logo: pathsOf(file, 'logo', folder)[0],
    cover: file.read('cover', readYesOrNo),
    layout: file.read('layout', readLayout),
    paper: file.read('paper', readPaper),
    perPage: file.read('per-page', readPerPage),
    cellSize: file.read('cell-size', readCellSize),
    answerBoxes: file.read('answer-boxes', readYesOrNo),
    example: pathsOf(file, 'example', folder),
    solutions: file.read('solutions', (text) => oneOf(text, PLACES_OF_SOLUTIONS)),
    path: file.read('path', readYesOrNo),
    font: pathsOf(file, 'font', folder),
    mono: file.read('mono', readYesOrNo),
  };
}
