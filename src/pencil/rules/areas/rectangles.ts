import { LEFT, UP } from '../../../base/grid.ts';
import { plural } from '../../../base/words.ts';
import { type Counted, defineToken, numberToken } from '../../../core/token.ts';
import type { Report } from '../../core/answer.ts';
import type { Board, Placed } from '../../core/board.ts';
import type { Literal, Placement } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import { isRectangle } from '../../core/places.ts';
import type { Plot } from '../../core/plot.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { BORDERS } from '../../layers/borders.ts';
import { type Cutter, crowding, type Laid, plantedBy } from './cutting.ts';
import { areaAt, checkAreas } from './drawn-areas.ts';

const LARGEST_MADE = 18;
const LEAST_MEAN_SIZE = 4.5;
const SIDES_MADE = [1, 1, 2, 2, 2, 3, 3, 4, 5, 6];

/** Setters seldom print a `?`, so it is no weaker form: no number counts as spare. */
const areaSize = defineToken<Counted>({
  ...numberToken('the size of its rectangle', 1),
  scatter: { texts: ['?'], share: 0.18 },
  ground: '?',
  offers: (cell, answer, board) => [String(areaAt(answer, board, cell).length)],
  silent: () => ({ count: undefined }),
});

/** The rectangles round a clue that have its size, and no other clue or solid cell. */
function rectanglesOf(board: Board, placed: Placed<Counted>, model?: Model): Placement[] {
  const {
    cell,
    clue: { count },
  } = placed;
  const [row, column] = board.point(cell);
  const isFree = (at: number | undefined): boolean =>
    at !== undefined && !board.isSolid(at) && (at === cell || board.clueAt(areaSize, at) === undefined);
  const most = count ?? board.size;
  /** How far a row is free to one side of the clue's column. */
  const reach = (line: number, way: number, limit: number): number => {
    let cells = 0;
    while (cells < limit && isFree(board.at(line, column + way * (cells + 1)))) cells++;
    return cells;
  };
  const placements: Placement[] = [];
  let upper = { left: most - 1, right: most - 1 };
  for (let top = row; row - top < most && isFree(board.at(top, column)); top--) {
    upper = { left: reach(top, -1, upper.left), right: reach(top, 1, upper.right) };
    let { left, right } = upper;
    for (let bottom = row; bottom - top < most && isFree(board.at(bottom, column)); bottom++) {
      left = reach(bottom, -1, left);
      right = reach(bottom, 1, right);
      const height = bottom - top + 1;
      for (let width = 1; width <= left + right + 1; width++) {
        if (count !== undefined && width * height !== count) continue;
        for (let shift = Math.max(0, width - 1 - right); shift <= Math.min(left, width - 1); shift++) {
          model?.spend(width * height, 8 * width * height);
          placements.push({ cells: board.rectangle(top, column - shift, height, width), clue: placed });
        }
      }
    }
  }
  return placements;
}

function checkArea(board: Board, cells: readonly number[], isClosed: boolean, report: Report): void {
  const clues = cells.filter((cell) => board.clueAt(areaSize, cell));
  const size = board.clueAt(areaSize, clues[0])?.count ?? cells.length;
  if (clues.length > 1) report(clues, 'these numbers share an area');
  else if (cells.length > size || (isClosed && cells.length < size))
    report(cells, `the number is ${size}, but the area has ${plural(cells.length, 'cell')}`);
  else if (isClosed && clues.length === 0) report(cells, 'this area has no number');
  else if (isClosed && !isRectangle(board, cells)) report(cells, 'this area is no rectangle');
}

const layNumber = ({ random }: Plot, cells: readonly number[]): Laid[] => [[random.pick(cells), '?']];

const CUTTER: Cutter = {
  cut(plot, cell, isFree) {
    const { grid, random } = plot;
    const [height, width] = [random.pick(SIDES_MADE), random.pick(SIDES_MADE)];
    const top = grid.row(cell) - (isFree(grid.step(cell, UP) ?? -1) ? height - 1 : 0);
    const left = grid.column(cell) - (isFree(grid.step(cell, LEFT) ?? -1) ? width - 1 : 0);
    const cells = grid.rectangle(top, left, height, width);
    const fits = cells.length === height * width && cells.length > 1 && cells.length <= LARGEST_MADE;
    return fits && cells.every(isFree) ? { cells, laid: layNumber(plot, cells) } : undefined;
  },
  choices: 2,
  layAgain: layNumber,
};

/** Shikaku's rule. */
export const rectangles = ruleKind('rectangles', {}, () => ({
  says: 'Divide the board into rectangles along its lines. Each holds exactly one number, which counts its cells.',
  uses: ['borders'],
  owns: BORDERS,
  tokens: [areaSize],
  usualSymmetry: 'rotational',
  // Easy techniques solve nearly every board, so a medium one takes a long search.
  usualDifficulty: 'easy',
  ...plantedBy(CUTTER),
  penalty({ borders }, board) {
    const areas = borders.areas();
    // A single cell is mere filler.
    const amiss = areas.reduce((sum, { length }) => sum + (length === 1 ? 2 : Math.max(0, length - LARGEST_MADE)), 0);
    return amiss + crowding(areas, board, LEAST_MEAN_SIZE);
  },
  leeway: (board) => board.clues(areaSize).reduce((sum, placed) => sum + rectanglesOf(board, placed).length, 0),
  constrain(model, board) {
    const placements = board.clues(areaSize).flatMap((placed) => rectanglesOf(board, placed, model));
    const laid = model.borders.tile(placements);
    model.eachPossibleClue(areaSize, ({ cell, clue: { count } }) => {
      const suits = ({ cells, clue }: Placement): boolean => clue?.cell === cell && cells.length === count;
      model.clause(laid.filter((_, piece) => suits(placements[piece])));
    });
  },
  constrainUnfinished(model, board) {
    const over = board.map((): Literal[] => []);
    for (const placed of board.clues(areaSize)) {
      // A question mark can keep to its own cell, which no other rectangle has.
      if (placed.clue.count === undefined) continue;
      const laid = rectanglesOf(board, placed, model).map(({ cells }) => {
        const isLaid = model.fresh();
        for (const cell of cells) over[cell].push(isLaid);
        return isLaid;
      });
      model.clause(laid);
    }
    for (const literals of over) model.atMost(1, literals);
  },
  check(answer, board, report) {
    const isIndivisible = (cells: readonly number[]): boolean =>
      cells.filter((cell) => board.clueAt(areaSize, cell)).length < 2;
    checkAreas(answer, board, report, (cells, isClosed) => checkArea(board, cells, isClosed, report), isIndivisible);
  },
}));
