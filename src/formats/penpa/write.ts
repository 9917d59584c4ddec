import { InputError } from '../../base/errors.ts';
import { Grid, type Size } from '../../base/grid.ts';
import { listed } from '../../base/words.ts';
import type { Drawing } from '../../core/abilities.ts';
import { tokensOf } from '../../core/keys.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import type { Solution } from '../../core/solution.ts';
import { marksOf, type Picture } from '../../picture/picture.ts';
import { deflateToBase64 } from '../deflate.ts';
import { isFreeText } from '../free-text.ts';
import { refuseSplitRegions } from '../puzzlink/codecs/borders.ts';
import { CannotCarry } from '../puzzlink/codecs/link-reader.ts';
import { type AnswerCheck, answerCheck, answerText, ticks } from './answer.ts';
import { writeField, writeRulesField } from './drawing/header-text.ts';
import { guardWords } from './drawing/packing.ts';
import { Page } from './drawing/page.ts';
import { LINE_LISTS, Sketch } from './drawing/sketch.ts';
import { isReadable, rulesText } from './rules-text.ts';
import { tagFor } from './tags.ts';

const ADDRESS = 'https://swaroopg92.github.io/penpa-edit/';
const VERSION = [3, 2, 3];
/** Penpa+ opens no larger grid, and counts the margins in. */
const LARGEST_SIDE = 100;
const DRAWN_BLOCKS = ['grid', 'regions', 'walls', 'letters'];

export interface PenpaOptions {
  readonly draw: Drawing['picture'];
  /** Gives the one solution, or in a few words why there is none to check against. Without it the link has no answer. */
  readonly solve?: () => Solution | string;
  readonly warn?: (message: string) => void;
}

function requireRoom({ rows, columns }: Size): void {
  if (Math.max(rows, columns) <= LARGEST_SIDE) return;
  throw new InputError(
    `a Penpa+ link has at most ${LARGEST_SIDE}x${LARGEST_SIDE} cells, and this drawing needs ${rows}x${columns}; use render`,
  );
}

const isDrawn = (block: string, { keys }: Puzzle['type']): boolean =>
  DRAWN_BLOCKS.includes(block) || tokensOf(keys[block]).some(({ site }) => site !== undefined);

/** Penpa+ has one list for cages and one for each of a few styles of line, and does not say what they mean. */
function refuseUnclearGroups({ type, blocks }: Puzzle): void {
  const blockOfList = new Map<string, string>();
  for (const [block, key] of Object.entries(type.keys)) {
    if (key.layout !== 'groups' || !key.group || key.group.shape === 'pair') continue;
    const { shape, style = 'grey' } = key.group;
    const list = shape === 'cage' ? 'killercages' : LINE_LISTS[style];
    const rival = list && blockOfList.get(list);
    if (list) blockOfList.set(list, rival ?? block);
    if (!blocks[block]?.length) continue;
    if (!list) throw new CannotCarry(`the ${style} lines of ${block}:`);
    if (rival) throw new CannotCarry(`the difference between ${rival}: and ${block}:`);
  }
}

/** A solver would see another puzzle, so no link is written. */
function refuseHidden(puzzle: Puzzle, picture: Picture): void {
  const { type, blocks, rows, columns } = puzzle;
  if (!isReadable(type)) return;
  try {
    const undrawn = Object.keys(blocks).find((name) => !isDrawn(name, type));
    if (undrawn) throw new CannotCarry(`the block ${undrawn}:`);
    const caged = marksOf(picture.marks, 'cage').flatMap(({ cells }) => cells.map(String));
    if (new Set(caged).size < caged.length) throw new CannotCarry('groups of cells that overlap');
    refuseUnclearGroups(puzzle);
    if (blocks.regions) refuseSplitRegions(blocks, new Grid(rows, columns));
  } catch (error) {
    if (!(error instanceof CannotCarry)) throw error;
    throw new InputError(`a Penpa+ link would lose ${error.message}, so none is written`);
  }
}

/** Penpa+ makes a link of the source, so only a web address can go there. */
const sourceOf = ({ keys: { source = '' } }: Puzzle): string =>
  /^https?:\/\/[^\s<>"]+$/i.test(source) ? source.replaceAll(',', '%2C') : '';

function keysLeftOut(puzzle: Puzzle): string[] {
  const kept = ['title', 'author', 'instructions', ...(sourceOf(puzzle) ? ['source'] : [])];
  const isUndrawn = (name: string): boolean =>
    isFreeText(name) || ['points', 'locked', 'intended', 'also'].includes(name);
  return Object.keys(puzzle.keys).flatMap((name) => (isUndrawn(name) && !kept.includes(name) ? `${name}:` : []));
}

/** The lines between cells (solid, dashed or none), the dots at corners, and the frame (on or off). */
function gridStyle({ ground, isDotted, isOpen }: Picture): string[] {
  if (isOpen) return ['3', '2', '2'];
  if (ground === 'squares') return [isDotted ? '2' : '1', '2', '1'];
  return ['3', ground === 'dots' ? '1' : '2', '2'];
}

function header(puzzle: Puzzle, picture: Picture, page: Page, pixels: number, check?: AnswerCheck): string {
  const { title = '', author = '' } = puzzle.keys;
  const { rows, columns, centre } = page;
  return [
    ...['square', columns, rows, pixels],
    // No turn, and no reflection.
    ...[0, 1, 1],
    ...[(columns + 1) * pixels, (rows + 1) * pixels, centre, centre],
    // None of a sudoku's options.
    ...[0, 0, 0, 0],
    ...[`Title: ${writeField(title)}`, `Author: ${writeField(author)}`, sourceOf(puzzle)],
    ...[writeRulesField(rulesText(puzzle, picture)), 'OFF', check?.isEither ?? false],
  ].join();
}

function checkFor(
  puzzle: Puzzle,
  picture: Picture,
  page: Page,
  found: Solution | string,
  { draw, warn }: PenpaOptions,
): AnswerCheck | undefined {
  const check = typeof found === 'string' ? undefined : answerCheck(picture, draw(puzzle, found), found, page);
  const reason = typeof found === 'string' ? found : 'Penpa+ has no marks that would tell its answer';
  if (!check) warn?.(`this Penpa+ link has no answer check, since ${reason}`);
  return check;
}

/** Writes a link for solving, and tells `warn` what it leaves behind. */
export function formatPenpaLink(puzzle: Puzzle, options: PenpaOptions): string {
  const { draw, solve, warn } = options;
  // A drawing is no smaller than its board, and drawing a large one may use up the memory before it is refused.
  requireRoom(puzzle);
  const picture = draw(puzzle);
  if (picture.isOffLattice) throw new InputError(`a Penpa+ link cannot hold a ${puzzle.keys.tiling} maze; use render`);
  refuseHidden(puzzle, picture);
  if (picture.ground !== 'spots') requireRoom(picture);
  const sketch = new Sketch(picture);
  const page = new Page(sketch, picture);
  requireRoom(page);
  const left = [...keysLeftOut(puzzle), ...sketch.lost];
  if (left.length > 0) warn?.(`a Penpa+ link leaves out ${listed(left)}`);

  const { isSquare, pixels } = sketch.geometry;
  const check =
    solve && checkFor(puzzle, picture, page, isSquare ? solve() : 'its board is not made of squares', options);

  const freeLines = ['line', ['3', 3]];
  const plainTool = isSquare ? ['combi', [picture.ground === 'dots' ? 'edgex' : 'linex', 3]] : freeLines;
  const tool = check ? check.tool : plainTool;
  const json = (value: unknown): string => JSON.stringify(value);
  const unused = json('x');
  const lines = [
    header(puzzle, picture, page, pixels, check),
    json(page.margins),
    [gridStyle(picture), ...tool].map(json).join('~'),
    json(page.layer()),
    '',
    json(page.boardCells()),
    '[]',
    json(ticks(check, false)),
    ...[unused, unused, json(VERSION)],
    // No modes, theme or colours of its own.
    ...['', unused, '0', '', 'x'],
    json(ticks(check, true)),
    json([tagFor(puzzle.type)]),
    // No message of its own for a right answer.
    '',
  ];
  return `${ADDRESS}#m=solve&p=${deflateToBase64(guardWords(lines.join('\n')))}${check ? `&a=${deflateToBase64(answerText(check))}` : ''}`;
}
