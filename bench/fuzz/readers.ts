// Each reader, with valid samples of what it reads.
import { deepStrictEqual, doesNotMatch } from 'node:assert';
import { readFileSync } from 'node:fs';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { pixelsOfPng } from '../../src/host/png.ts';
import {
  type FormatOptions,
  format,
  generate,
  InputError,
  type ParseOptions,
  parse,
  parseAll,
  render,
} from '../../src/index.ts';
import { readBookletSettings } from '../../src/publish/booklet/settings.ts';
import { formatCatalogue, parseCatalogue } from '../../src/publish/site/catalogue.ts';
import { byType, feed, indexPage, typePage } from '../../src/publish/site/pages.ts';
import * as toolkit from '../../src/workshop/toolkit.ts';
import { PNG_TEXTS, pngOf } from './png.ts';
import { parseBackup, playing, Workbench } from './studio.js';

export interface Reader {
  samples(): string[];
  /** Throws an `InputError` for bad input, and anything else for a fault. */
  read(input: string): unknown;
  /** Turns a damaged sample into the input. */
  pack?(text: string): string;
  readonly hasJson?: boolean;
  /** Its errors name only the file, since nobody mends such a file line by line. */
  readonly hasNoLines?: boolean;
}

const STORED = 'test/stored/second-release';
const stored = (name: string): string => readFileSync(`${STORED}/${name}`, 'utf8');
const textsIn = (...names: string[]): string[] => names.flatMap((name) => stored(`${name}.puzzle`).split('---\n'));
const matching = (pattern: RegExp) => (): string[] =>
  textsIn('types', 'variants', 'mazes').filter((text) => pattern.test(text));

const TATHAM = 'https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/';
const GAME_IDS = [
  'loopy.html#4x3t0:b2a301c3a',
  'pearl.html#6x5:cWaBgBaWbBbWh',
  'lightup.html#5x4:0g0bBg2',
  'filling.html#5x4:f2a4c32a45c',
  'bridges.html#6x5m2:3d4a1b3g3c4b2c4',
  'singles.html#5x4:44451134254533142324',
  'range.html#5x4:3a3n3a2',
  'pattern.html#5x4:2/2/3/1.1/1/3/4/1/2',
  'tents.html#6x5:aadfbia,2,0,1,0,2,1,2,0,2,0,2',
  'slant.html#4x3:b21b3a2a1a13a0d',
  'towers.html#4:2//////2//////3///2',
  'solo.html#3x2:c3a5b4d6a1_4b4_1a5d5b2a3c',
  'rect.html#5x4:3b4g2_2_2_2_2c3',
  'galaxies.html#5x4:gdxffo',
  'palisade.html#5x4n5:c2e1c2a332',
];
const ONE_LINE = '1.3.5.7.9'.padEnd(40, '.') + '4..2'.padEnd(41, '.');
const LINK = 'https://puzz.link/p?mashu/7/7/001d03000l00d2000';
const PENPA = 'https://swaroopg92.github.io/penpa-edit/#m=solve&p=';
const BARE_MAZES = [
  '+--+--+--+\n   |     |\n+  +  +  +\n|     |   \n+--+--+--+\n',
  'o---o---o---o\n| G   G |   |\no---o   o   o\n| S         |\no---o---o---o\n',
  '#######\nS   # #\n### # #\n#     E\n#######\n',
  '1 1 1 1 1\n0 0 1 0 1\n1 0 0 0 0\n1 1 1 1 1\n',
  'maze = [\n[1, 1, 1, 1],\n[0, 0, 0, 1],\n[1, 1, 0, 1],\n]\n',
];

/** Each puzzle has to come back the same from a puzzle file. The first error is the outcome. */
function readPuzzles(input: string, options: ParseOptions = {}): void {
  const found = parseAll(input, options);
  for (const puzzle of found) {
    if (puzzle instanceof InputError) continue;
    const text = format(puzzle);
    const [again] = parseAll(text, options);
    if (again instanceof InputError) throw new Error(`it is written as a file that cannot be read: ${again.message}`);
    deepStrictEqual(format(again), text, 'it changes when it is written and read again');
    deepStrictEqual(again.blocks, puzzle.blocks, 'its board changes when it is written and read again');
  }
  const error = found.find((puzzle) => puzzle instanceof InputError);
  if (error) throw error;
}

const ofPuzzles = (samples: () => string[], options?: ParseOptions): Reader => ({
  samples,
  read: (input) => readPuzzles(input, options),
});

/** The new types and variants that a format can carry. */
function converted(options: FormatOptions): string[] {
  return textsIn('types', 'variants').flatMap((text) => {
    try {
      return format(parse(text), options);
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}

const { default: ownType } = await import(`${process.cwd()}/${STORED}/own/cages-and-dots.mjs`);

function unpackPenpa(link: string): string {
  const [, data] = /&p=([^&\s]+)/.exec(link) ?? [];
  return inflateRawSync(Buffer.from(data, 'base64')).toString();
}

async function readMask(input: string): Promise<void> {
  const mask = await pixelsOfPng(Buffer.from(input, 'latin1'));
  if (!mask) throw new InputError('this is no PNG');
  readPuzzles(format(generate('wall', { mask, seed: 1 })));
}

function readIndex(input: string): void {
  const catalogue = parseCatalogue(input, 'index');
  deepStrictEqual(parseCatalogue(formatCatalogue(catalogue), 'index'), catalogue);
  const archive = { title: 'Puzzles', address: '', ...catalogue };
  const pages = [indexPage(archive), feed(archive), ...byType(archive).map(([, posts]) => typePage(archive, posts))];
  doesNotMatch(pages.join(''), /undefined|\[object/, 'a page shows a value that is no text');
}

function draftExports(): string[] {
  const lines = stored('studio.jsonl').trim().split('\n');
  const entries = new Map<string, string>(lines.map((line) => JSON.parse(line)));
  return [...entries].flatMap(([key, draft]) => {
    if (!key.includes('.draft.')) return [];
    const progress = JSON.parse(entries.get(`${key.replace('.draft.', '.play.')}.0`) ?? '');
    const drafts = [{ ...JSON.parse(draft), progress: { 0: progress } }];
    return JSON.stringify({ format: 'mazewright-drafts', version: 1, drafts });
  });
}

const { resume, play } = playing(new Workbench([]));

/** What is imported has to open in the player too. */
function readDrafts(input: string): void {
  for (const { text, progress } of parseBackup(input)) {
    for (const [goal, { text: playedOn, present }] of Object.entries(progress)) {
      const subject = { text, goal: Number(goal) };
      const { position } = resume(subject, { text: playedOn, position: present }) ?? { position: present };
      play(subject, position, undefined, { marksMistakes: true, dimsClues: true });
    }
  }
}

export const READERS: Readonly<Record<string, Reader>> = {
  'puzz.link links': ofPuzzles(() => converted({ to: 'puzzlink' })),
  'pzprv3 files': ofPuzzles(() => [...converted({ to: 'pzprv3' }), ...converted({ to: 'pzprv3', solution: true })]),
  'Penpa+ links': {
    ...ofPuzzles(() => converted({ to: 'penpa', answerCheck: false }).map(unpackPenpa)),
    pack: (text) => PENPA + deflateRawSync(text).toString('base64'),
    hasJson: true,
  },
  "Tatham's game IDs": ofPuzzles(() => GAME_IDS.map((id) => `${TATHAM}${id}\n`)),
  'Sudokus on one line': ofPuzzles(
    () => [
      `${ONE_LINE} 2.5\n${ONE_LINE.replaceAll('.', '0')}\n`,
      `title: One\nwith: anti-king\ntype: sudoku\n${ONE_LINE}\n`,
    ],
    { type: 'sudoku' },
  ),
  'files of the new types': ofPuzzles(() => textsIn('types')),
  margins: ofPuzzles(matching(/^top:/m)),
  'corners and dots': ofPuzzles(matching(/^corners:|^dots:\n\+/m)),
  sides: ofPuzzles(() => [stored('own/cages-and-dots.puzzle')], { types: [ownType(toolkit)] }),
  'groups of cells': ofPuzzles(matching(/^(\S+ )?r\dc\d r/m)),
  'variants and hybrids': ofPuzzles(matching(/^(with|without):|^type: .* \+ /m)),
  'browser shortcuts': ofPuzzles(() => [
    `[InternetShortcut]\r\nURL=${LINK}\r\n`,
    `#!/usr/bin/env xdg-open\n[Desktop Entry]\nType=Link\nURL[$e]=${LINK}\n`,
    `<?xml version="1.0"?>\n<plist version="1.0">\n<dict>\n<key>URL</key>\n<string>${LINK}</string>\n</dict>\n</plist>\n`,
  ]),
  'Markdown fences': ofPuzzles(() =>
    [LINK, ...BARE_MAZES, ...textsIn('mazes')].map((text) => `\`\`\`text\n${text.trim()}\n\`\`\`\n`),
  ),
  "other programs' wall mazes": ofPuzzles(() => [
    ...BARE_MAZES,
    render(generate('wall', { size: '3x4', seed: 1 }), { format: 'text' }),
  ]),
  tilings: ofPuzzles(matching(/^tiling:/m)),
  'thin walls': ofPuzzles(matching(/^walls:/m)),
  'PNG masks': {
    samples: () => PNG_TEXTS,
    pack: (text) => pngOf(text).toString('latin1'),
    read: readMask,
    hasNoLines: true,
  },
  'booklet settings': { samples: () => [stored('booklet.txt')], read: (input) => readBookletSettings(input, STORED) },
  "an archive's index": {
    samples: () => [stored('archive/mazewright-archive.json')],
    read: readIndex,
    hasJson: true,
    hasNoLines: true,
  },
  'exported drafts': { samples: draftExports, read: readDrafts, hasJson: true, hasNoLines: true },
};
