// A first draft: what shapes the board, an answer on it, and every clue that is true of the answer.

import { EMPTY, OPEN_PLACE, spell } from '../../core/token.ts';
import type { Answer, Fact } from '../core/answer.ts';
import { HOLE } from '../core/board.ts';
import type { Scatter } from '../core/hints.ts';
import { dress } from './dress.ts';
import { sketchLoop } from './loop-sketch.ts';
import { Partition } from './partition.ts';
import { settle } from './settle.ts';
import type { Draft, Workpiece } from './workpiece.ts';

const USUAL_COVER = 0.8;
const STEPS_PER_CELL = 100;
const CELLS_PER_HOLE = 25;
const TRIES_FOR_HOLES = 40;
/** The sizes of planted groups are drawn from these. */
const GROUP_SIZES = [2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7, 7, 8, 9];
const HARD_GROUP_SIZES = [4, 5, 6, 6, 7, 7, 8, 8, 9, 9];
/** Long what-ifs need room, so a hard puzzle has larger groups, and this share of the usual walls and islands. */
const HARD_SHARE = 0.8;

export const scattersOf = ({ ruleSet, difficulty }: Workpiece): Scatter[] =>
  ruleSet.tokens.flatMap(({ scatter }) =>
    scatter ? { ...scatter, share: scatter.share * (difficulty === 'hard' ? HARD_SHARE : 1) } : [],
  );

/** Lays one of the texts in a cell and its twin. Returns false if they have no room for it. */
export function lay(piece: Workpiece, ground: string[], cell: number, { texts, isApart }: Scatter): boolean {
  const { sheet, vocabulary } = piece;
  const cells = piece.pair(cell).filter((own) => piece.isOpen(own));
  const isAlike = (next: number): boolean => cells.includes(next) || texts.includes(vocabulary.ground(ground[next]));
  if (!piece.isOpen(cell) || cells.some((own) => ground[own] !== EMPTY || (isApart && sheet.around(own).some(isAlike))))
    return false;
  for (const own of cells) ground[own] = piece.pick(texts);
  return true;
}

export const countLaid = ({ vocabulary }: Workpiece, ground: readonly string[], { texts }: Scatter): number =>
  ground.filter((text) => text !== EMPTY && texts.includes(vocabulary.ground(text))).length;

function scatter(piece: Workpiece, ground: string[]): void {
  const { sheet, open } = piece;
  const scatters = scattersOf(piece);
  for (const own of scatters) {
    let count = countLaid(piece, ground, own);
    const usual = own.share * sheet.size;
    const wanted = piece.isCramped ? count + piece.random.below(1 + Math.min(open.length, Math.ceil(usual))) : usual;
    // Apart from a few, they start with no like cell at a corner, which spreads them over the board.
    const isClear = (cell: number): boolean =>
      piece.isCramped ||
      piece.chance(own.isApart ? 15 : 50) ||
      !sheet.within(cell, 1).some((other) => piece.isOpen(other) && ground[other] !== EMPTY);
    for (const cell of piece.shuffled(open)) {
      if (count < wanted && isClear(cell) && lay(piece, ground, cell, own)) count += piece.pair(cell).length;
    }
  }
  if (scatters.length === 0 || piece.ruleSet.layers.includes('numbers')) return;
  for (const cell of open)
    if (piece.isLayout || ground[piece.twin(cell)] !== EMPTY) lay(piece, ground, cell, scatters[0]);
}

/** A few holes, so placed that a loop could pass all other cells: it meets the two colours of a chessboard in turn. */
function withHoles(piece: Workpiece, regions: readonly string[]): readonly string[] {
  const { sheet, ruleSet, random } = piece;
  const key = ruleSet.keys.regions;
  if (key.layout !== 'grid' || spell(key.tokens, HOLE) === undefined) return regions;
  const open = sheet.cells((cell) => regions[cell] === OPEN_PLACE && regions[piece.regionTwin(cell)] === OPEN_PLACE);
  for (let tries = 0; tries < TRIES_FOR_HOLES; tries++) {
    const holed = [...regions];
    const most = piece.isCramped ? tries : 1 + Math.floor(open.length / CELLS_PER_HOLE);
    for (const cell of piece.shuffled(open).slice(0, random.below(1 + most)))
      holed[cell] = holed[piece.regionTwin(cell)] = HOLE;
    const colourOf = (cell: number): number => ((sheet.row(cell) + sheet.column(cell)) % 2 ? 1 : -1);
    if (holed.reduce((sum, text, cell) => sum + (text === HOLE ? 0 : colourOf(cell)), 0) === 0) return holed;
  }
  return regions;
}

/** Groups of random sizes, none across the edge of a shaded area. They are ranked in the order in which they grew. */
function sketchNumbers(piece: Workpiece, shaded: readonly Fact[], rank: number[]): number[] {
  const { sheet } = piece;
  const numbers = sheet.map(() => 0);
  let count = 0;
  for (const first of piece.shuffled(sheet.cells())) {
    if (numbers[first]) continue;
    const group = [first];
    for (
      const size =
        shaded[first] === false ? sheet.size : piece.pick(piece.difficulty === 'hard' ? HARD_GROUP_SIZES : GROUP_SIZES);
      group.length < size;
    ) {
      const free = group
        .flatMap((cell) => sheet.around(cell))
        .filter((next) => !numbers[next] && !group.includes(next) && shaded[next] === shaded[first]);
      if (free.length === 0) break;
      group.push(piece.pick(free));
    }
    for (const cell of group) [numbers[cell], rank[cell]] = [group.length, count++];
  }
  return numbers;
}

/** Undefined if this try came to nothing. */
export function plant(piece: Workpiece): Draft | undefined {
  const { sheet, ruleSet, random, allow } = piece;
  const { layers, rules } = ruleSet;
  const ground = [...sheet.texts.grid];
  scatter(piece, ground);
  const shaded: Fact[] = sheet.map(() => undefined);
  const spared = new Set<number>();
  const plot = { grid: sheet, random, allow, ground, open: piece.shuffled(piece.open), shaded, spared };
  ruleSet.each((rule) => rule.plant?.({ ...plot, twin: (cell) => piece.twin(cell) }));
  let { regions } = sheet.texts;
  const ignoresRegions = piece.cutsRegions && rules.some(({ strain }) => strain);
  if (regions && piece.cutsRegions) regions = withHoles(piece, regions);
  if (regions && piece.cutsRegions && !ignoresRegions)
    regions = Partition.grown(piece, { grid: ground, regions }).texts();
  const board = sheet.board({ grid: ground, regions });
  const rank = piece.shuffled(sheet.cells());
  const cover = Math.min(USUAL_COVER, ...rules.flatMap((rule) => rule.cover ?? []));
  const hasLoop = layers.includes('loop');
  const wished: Partial<Answer> = {
    loop: hasLoop ? sketchLoop(board, board.loopPoints(ruleSet.loopOn), cover, random) : undefined,
    numbers: layers.includes('numbers') ? sketchNumbers(piece, shaded, rank) : undefined,
    shaded: shaded.map((fact) => fact ?? (hasLoop ? undefined : piece.chance(50))),
    bulbs: hasLoop ? undefined : sheet.map(() => true),
  };
  let answer = settle(piece, board, { answer: wished, rank, ignoresRegions, stepsPerCell: STEPS_PER_CELL });
  if (answer && regions && ignoresRegions) {
    const partition = Partition.grown(piece, { grid: ground, regions }, answer);
    const isFitted = partition.fitted() !== undefined;
    regions = partition.texts();
    // Where the regions have not come all the way, as symmetric ones seldom can, the answer may come the rest.
    if (!isFitted)
      answer = settle(piece, sheet.board({ grid: ground, regions }), { answer, rank, stepsPerCell: STEPS_PER_CELL });
  }
  if (!answer) return undefined;
  // A rule may have marked a clue of the template, as it does a liar.
  const grid = sheet.texts.grid.map((text, cell) => (text === EMPTY ? ground[cell] : text));
  return dress(piece, { grid, ground, regions, answer, spared });
}
