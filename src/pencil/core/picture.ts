// A pencil puzzle as marks: its clues, regions and key places, with as much of an answer as is given.
import { DIRECTIONS, LEFT, UP } from '../../base/grid.ts';
import type { Line } from '../../core/keys.ts';
import { EMPTY, type Token } from '../../core/token.ts';
import {
  depthsBeyond,
  type Figure,
  type Look,
  type Mark,
  marksOf,
  outward,
  type Picture,
  type Place,
} from '../../picture/picture.ts';
import type { Answer } from './answer.ts';
import { type Board, HOLE } from './board.ts';
import { HOLE_FIGURE, isHole } from './holes.ts';
import type { Layer } from './layer.ts';
import { CELLS, sideOf } from './places.ts';
import type { RuleSet } from './rule-set.ts';

/** By direction. */
const MARGIN_BLOCKS = ['top', 'right', 'bottom', 'left'];

/** More than any board has, in half cells and with its margins. */
const MOST_COLUMNS = 2 ** 14;

const isBetweenCells = ({ site = 'cell', group }: Token): boolean =>
  ['corner', 'side', 'dot'].includes(site) || group?.shape === 'pair';

/** What sets some clues and marks apart on a board in play. */
export interface Looks {
  ofClue(slot: number): Look | undefined;
  ofMark(layer: Layer, place: Place): Look | undefined;
}

const withLook = (marks: readonly Mark[], look: Look | undefined): readonly Mark[] =>
  look ? marks.map((mark) => ({ ...mark, ...look })) : marks;

function answerMarks(layer: Layer, answer: Answer, board: Board, looks?: Looks): Mark[] {
  const { places } = layer;
  const marks: Mark[] = [];
  for (let index = 0; index < places.count(board); index++) {
    const value = layer.valueIn(answer, index);
    if (value === undefined || value === layer.blank) continue;
    // A side that the puzzle itself settles, such as the rim, is drawn with the board.
    if ((places.site === 'side' || layer.printsGivens) && layer.settled(board, index) === value) continue;
    const place = places.at(index, board);
    marks.push(...withLook(layer.draw(value, place), looks?.ofMark(layer, place)));
  }
  return marks.concat(layer.outline?.(answer, board) ?? []);
}

function marksOfClue(board: Board, slot: number, text: string): Mark[] {
  const { slots } = board;
  const [[token, clue] = []] = slots.readings(slot, text);
  if (!token) return [];
  const { place: at, group } = slots.get(slot);
  const cells = group?.map((cell) => CELLS.at(cell, board));
  const { shape, style = 'grey' } = token.group ?? {};
  if (cells && shape === 'line') return [{ shape: 'clue-line', style, through: cells, at }];
  if (cells && shape !== 'pair') return [{ shape: 'cage', cells, text, at }];
  const figures: readonly Figure[] = token.draw?.(clue) ?? [{ shape: 'text', text }];
  if (!token.isList) return figures.map((figure) => ({ ...figure, at }));
  // A list is read from the left or from the top, whichever side it is on.
  const nearestFirst = at[0] < 0 || at[1] < 0 ? figures.toReversed() : figures;
  return nearestFirst.map((figure, index) => ({ ...figure, at: outward(at, index, board) }));
}

function layoutMarks(ruleSet: RuleSet, board: Board, marginDepths: readonly number[]): Mark[] {
  const regions = board.texts.regions ?? ruleSet.usualRegions(board);
  const marks = board
    .letters()
    .map(({ cell, letter }): Mark => ({ shape: 'letter', text: letter, at: CELLS.at(cell, board) }));
  for (const cell of board.cells((place) => board.regionName(place) === HOLE)) {
    const at = CELLS.at(cell, board);
    marks.push(isHole(board, cell) ? { ...HOLE_FIGURE, at } : { shape: 'block', tone: 'black', at });
  }
  board.eachPair((first, second, direction) => {
    if (regions?.[first] !== regions?.[second] || board.hasWall(first, direction))
      marks.push({ shape: 'border', at: sideOf(board, first, direction) });
  });
  marks.push(...ruleSet.printedOn(board));
  for (const { isRow, index } of (board.keys.marked ?? []) as Line[]) {
    const rim = 0 - 2 * marginDepths[isRow ? LEFT : UP];
    marks.push({ shape: 'pointer', at: isRow ? [2 * index + 1, rim] : [rim, 2 * index + 1] });
  }
  return marks;
}

/** A given stays as it is printed, and any other text in a cell gives way to what the solver writes there. No border or pearl is drawn twice. */
function merged(printed: readonly Mark[], written: readonly Mark[]): Mark[] {
  if (written.length === 0) return [...printed];
  const keyOf = ([row, column]: Place): number => row * MOST_COLUMNS + column;
  const placesOf = (marks: readonly Mark[]): Set<number> => new Set(marks.map(({ at }) => keyOf(at)));
  const entries = new Map(marksOf(written, 'entry').map(({ at, text }) => [keyOf(at), text]));
  const kept = printed.filter(
    (mark) => mark.shape !== 'text' || (entries.get(keyOf(mark.at)) ?? mark.text) === mark.text,
  );
  const taken: Partial<Record<Mark['shape'], Set<number>>> = {
    entry: placesOf(entries.size > 0 ? marksOf(kept, 'text') : []),
    border: placesOf(marksOf(kept, 'border')),
    pearl: placesOf(marksOf(kept, 'pearl')),
  };
  return kept.concat(written.filter(({ shape, at }) => !taken[shape]?.has(keyOf(at))));
}

export function drawPencilPuzzle(ruleSet: RuleSet, board: Board, answer: Partial<Answer>, looks?: Looks): Picture {
  const { layers, tokensByBlock } = ruleSet;
  // Lines are drawn last, over what is in the cells.
  const drawn = layers
    .filter(({ name }) => name in answer)
    .sort((one, other) => Number(one.places.site === 'side') - Number(other.places.site === 'side'));
  const written = drawn.flatMap((layer) => answerMarks(layer, answer as Answer, board, looks));
  const margins = DIRECTIONS.filter((direction) => tokensByBlock.has(MARGIN_BLOCKS[direction]));
  const clues: Mark[] = [];
  for (const [slot, text] of board.texts.clues.entries())
    if (text !== EMPTY) clues.push(...withLook(marksOfClue(board, slot, text), looks?.ofClue(slot)));
  const marginDepths = DIRECTIONS.map((side) =>
    margins.includes(side) ? clues.reduce((most, { at }) => Math.max(most, depthsBeyond(at, board)[side]), 1) : 0,
  );
  return {
    rows: board.rows,
    columns: board.columns,
    ground: layers.some(({ paper }) => paper === 'dots') ? 'dots' : 'squares',
    isDotted: layers.some(({ paper }) => paper !== undefined),
    ...(layers.some(({ paper }) => paper === 'open') && { isOpen: true }),
    ...(margins.length > 0 && { margins }),
    ...(marginDepths.some((depth) => depth > 1) && { marginDepths }),
    ...(ruleSet.tokens.some(isBetweenCells) && { hasRimClues: true }),
    marks: merged([...clues, ...layoutMarks(ruleSet, board, marginDepths)], written),
  };
}
