// Rules about the cells on the two sides of a thick line.
import { type Direction, DOWN, LEFT, opposite, RIGHT, UP } from '../../../base/grid.ts';
import { wallsKey } from '../../../core/keys.ts';
import type { Answer } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { not } from '../../core/builder.ts';
import { isHole, isUnshaded } from '../../core/holes.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import type { Technique } from '../../core/technique.ts';
import { regionsKey } from '../regions-key.ts';

const CELLS_PER_SINGLE = 60;
const CELLS_PER_REGION = 4.5;

const THREE_ROOMS: Technique = {
  name: 'no three rooms in a line',
  cost: 1,
  says: 'Unshaded cells may not run in a line through three rooms, and only this cell can still stop them.',
};

export const REGIONS_AND_WALLS = { regions: regionsKey(), walls: wallsKey('thick lines inside regions') };

/** Whether a thick line parts a cell from its neighbour in this direction. The rim is none. */
export function hasBorder(board: Board, cell: number, direction: Direction): boolean {
  const next = board.sides[4 * cell + direction];
  return next >= 0 && (board.regionName(next) !== board.regionName(cell) || board.hasWall(cell, direction));
}

/** Visits the cells on the two sides of each thick line. */
function eachBorder(board: Board, visit: (cell: number, next: number) => void): void {
  board.eachPair((cell, next, direction) => {
    if (hasBorder(board, cell, direction)) visit(cell, next);
  });
}

/** The pairs across the border of a region that is being cut, which are amiss. Each counts half for either side. */
function pairsAmiss(
  cells: readonly number[],
  isMember: (cell: number) => boolean,
  board: Board,
  isAmiss: (cell: number, next: number) => boolean,
): number {
  let pairs = 0;
  for (const cell of cells) for (const next of board.around(cell)) if (!isMember(next) && isAmiss(cell, next)) pairs++;
  return pairs / 2;
}

/** The cells on the two sides of each thick line, unless the regions on both sides are silent. */
const borderPairs = (board: Board): [number, number][] => {
  const isSilent = (cell: number): boolean => board.silentRegions?.has(board.regionOf(cell) ?? -1) === true;
  const pairs: [number, number][] = [];
  eachBorder(board, (cell, next) => {
    if (!isSilent(cell) || !isSilent(next)) pairs.push([cell, next]);
  });
  return pairs;
};

export const noShadedCrossing = ruleKind('no-shaded-crossing', {}, () => ({
  says: 'Two cells with a thick line between them are never both shaded.',
  phrase: 'no shading across borders',
  lifted: 'shading may cross borders',
  uses: ['shaded'],
  keys: REGIONS_AND_WALLS,
  constrain(model, board) {
    for (const [cell, next] of borderPairs(board))
      model.localClause([not(model.shaded[cell]), not(model.shaded[next])]);
  },
  regionPenalty: (cells, isMember, { shaded }, board) =>
    pairsAmiss(cells, isMember, board, (cell, next) => shaded[cell] === true && shaded[next] === true),
  check: ({ shaded }, board, report) =>
    eachBorder(board, (cell, next) => {
      if (shaded[cell] && shaded[next]) report([cell, next]);
    }),
}));

export const bordersContrast = ruleKind('borders-contrast', {}, () => ({
  says: 'Of any two cells with a thick line between them, exactly one is shaded.',
  phrase: 'one shaded cell at each border',

  uses: ['shaded'],
  keys: REGIONS_AND_WALLS,
  constrain(model, board) {
    for (const [cell, next] of borderPairs(board)) model.exactly(1, [model.shaded[cell], model.shaded[next]]);
  },
  // A region has to take in the whole of each shaded or unshaded area that it touches.
  regionSizes: ({ size }) => ({ smallest: 1, usual: size, largest: size }),
  regionPenalty: (cells, isMember, { shaded }, board) =>
    pairsAmiss(cells, isMember, board, (cell, next) => shaded[cell] === shaded[next]),
  check: ({ shaded }, board, report) =>
    eachBorder(board, (cell, next) => {
      if (shaded[cell] !== undefined && shaded[cell] === shaded[next])
        report([cell, next], shaded[cell] ? 'both are shaded' : 'neither is shaded');
    }),
}));

/**
 * The shortest line of cells that crosses a thick line into this cell and then another. Undefined if there is none.
 * `isCrossed` tells of the thick lines.
 */
function lineThrough(
  board: Board,
  first: number,
  way: Direction,
  isCrossed: (cell: number, direction: Direction) => boolean,
): number[] | undefined {
  if (!isCrossed(first, opposite(way))) return undefined;
  const line = [board.sides[4 * first + opposite(way)]];
  for (let cell = first; cell >= 0; cell = board.sides[4 * cell + way]) {
    line.push(cell);
    if (isCrossed(cell, way)) return [...line, board.sides[4 * cell + way]];
  }
  return undefined;
}

function linesThrough(
  board: Board,
  cells: readonly number[],
  isCrossed: (cell: number, direction: Direction) => boolean,
): number[][] {
  const lines: number[][] = [];
  for (const cell of cells) {
    for (const way of [RIGHT, DOWN] as const) {
      const line = lineThrough(board, cell, way, isCrossed);
      if (line?.every((member) => !isHole(board, member))) lines.push(line);
    }
  }
  return lines;
}

/** Walks each row and column, and gives each unshaded stretch as soon as it has crossed its second thick line. */
function* longLines(answer: Answer, board: Board): Generator<number[]> {
  for (const [index, line] of board.lines().entries()) {
    const back = index < board.rows ? LEFT : UP;
    /** The place in the line of the cell before the last thick line of this stretch. */
    let start: number | undefined;
    for (let place = 1; place < line.length; place++) {
      if (!isUnshaded(answer, board, line[place]) || !isUnshaded(answer, board, line[place - 1])) start = undefined;
      else if (hasBorder(board, line[place], back)) {
        if (start !== undefined) yield line.slice(start, place + 1);
        start = place - 1;
      }
    }
  }
}

/** How far a board has more regions, or more of a single cell, than a setter would draw. */
function crowdingOf({ regions, size }: Board): number {
  const singles = regions.filter(({ length }) => length === 1).length;
  const beyond = (count: number, cellsForEach: number): number =>
    Math.max(0, count - 1 - Math.ceil(size / cellsForEach));
  return beyond(singles, CELLS_PER_SINGLE) + beyond(regions.length, CELLS_PER_REGION);
}

/** Heyawake's rule. */
export const noDoubleCrossing = ruleKind('no-double-crossing', {}, () => ({
  says: 'No straight, unbroken line of unshaded cells crosses two thick lines.',
  phrase: 'no unshaded line over two borders',
  lifted: 'unshaded lines of any length',
  uses: ['shaded'],
  keys: REGIONS_AND_WALLS,
  wantsRectangles: true,
  techniques: [THREE_ROOMS],
  penalty: (_answer, board) => crowdingOf(board),
  constrain(model, board) {
    const requireShading = (cells: readonly number[]): void => {
      for (const line of linesThrough(board, cells, (cell, way) => hasBorder(board, cell, way))) {
        const state = (): void => model.by(THREE_ROOMS, () => model.clause(line.map((cell) => model.shaded[cell])));
        model.called(() => `the line ${board.shownSpan(line)}`, state);
      }
    };
    model.eachRegion(requireShading);
    // Black cells are in no region, and a line passes over them too.
    requireShading(board.cells((cell) => board.regionOf(cell) === undefined));
  },
  regionPenalty(cells, isMember, { shaded }, board) {
    const leaves = (cell: number, way: Direction): boolean => {
      const next = board.step(cell, way);
      return next !== undefined && !isMember(next);
    };
    return linesThrough(board, cells, leaves).filter((line) => !line.some((cell) => shaded[cell])).length;
  },
  check(answer, board, report) {
    for (const line of longLines(answer, board)) report(line);
  },
}));
