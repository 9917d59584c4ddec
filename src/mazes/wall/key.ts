// A wall maze's answer key: how many cells of the route lie in its rows, its columns and its floors.
import type { Stop } from '../../base/grid.ts';
import type { Entry } from '../../core/key-shape.ts';
import { lastDigits } from '../../core/line-counts.ts';
import type { Walls } from './engine/walls.ts';

/** Of each kind, so that the key of a large maze can still be counted by hand. */
const MOST_LINES = 12;
const COUNT = "Count the route's cells, with start and finish. Give the last digit of the count";
const UNDER = ' Going under a cell does not count.';

interface Part {
  readonly where: string;
  readonly digits: string;
}

/** Takes every line, or else lines at even distances. */
function spread(noun: string, from: string, count: number, listed: readonly number[]): Part {
  const step = Math.ceil(count / MOST_LINES);
  const taken = listed.flatMap((line) => ((line + 1) % step === 0 ? (line + 1) / step - 1 : []));
  return {
    where: step === 1 ? `each ${noun} from the ${from}` : `${noun}s ${step}, ${2 * step} and so on from the ${from}`,
    digits: lastDigits(Math.floor(count / step), taken),
  };
}

function firstFloors(count: number, listed: readonly number[]): Part {
  const taken = listed.filter((floor) => floor < MOST_LINES);
  return {
    where: `each ${count > MOST_LINES ? `of the first ${MOST_LINES} floors` : 'floor'} in the order of their numbers`,
    digits: lastDigits(Math.min(count, MOST_LINES), taken),
  };
}

export function entryOfWalls(walls: Walls, route: readonly Stop[]): Entry {
  const cells = route.map((stop) => walls.cellAt(stop as number[]) ?? 0);
  const { tiling } = walls;
  if (tiling.name !== 'square' && tiling.name !== 'weave') {
    // Only squares stand in straight columns.
    const [noun, from] = tiling.name === 'polar' ? ['ring', 'centre, which is the first'] : ['row', 'top'];
    const { where, digits } = spread(
      noun,
      from,
      tiling.rows,
      cells.map((cell) => tiling.rowOf(cell)),
    );
    return { says: `${COUNT} for ${where}.`, key: digits, shape: { kind: 'groups', sizes: [digits.length] } };
  }
  const [columns, rows = 1] = walls.shape.toReversed();
  const floors = walls.size / (rows * columns);
  const rowOf = (cell: number): number => Math.floor(cell / columns) % rows;
  const columnOf = (cell: number): number => cell % columns;
  const floorOf = (cell: number): number => Math.floor(cell / (rows * columns));
  const parts = [spread('row', 'top', rows, cells.map(rowOf)), spread('column', 'left', columns, cells.map(columnOf))];
  if (floors > 1) parts.push(firstFloors(floors, cells.map(floorOf)));
  const places = parts.map(({ where }) => `for ${where}`).join(', then ');
  const together = floors > 1 ? ' A row or column is counted over all floors together.' : '';
  return {
    says: `${COUNT} ${places}, with a comma between these parts.${together}${tiling.name === 'weave' ? UNDER : ''}`,
    key: parts.map(({ digits }) => digits).join(),
    shape: { kind: 'groups', sizes: parts.map(({ digits }) => digits.length) },
  };
}
