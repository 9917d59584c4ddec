// A large scene is cut into slices that lie on top of each other, so that a stroke changes few of them.
import { CELL, type Path, type Text } from '../../picture/vector/drawing.ts';

/** A scene with no more items than this is quickly drawn whole. */
export const MOST_LOOSE_ITEMS = 600;
const BAND = 5 * CELL;
const FEWEST_ITEMS = 60;
/** A path of more characters has many figures in it, and gets a slice of its own. */
const LONG_PATH = 2000;

export interface Slice {
  /** The slice for the same part of the next scene will most likely have the same. */
  readonly key: string;
  /** Its items. One text crosses to the page far faster than many objects, and is soon compared. */
  readonly json: string;
}

const isLong = (item: Path | Text): boolean => 'path' in item && item.path.length > LONG_PATH;

function bandOf(item: Path | Text): number {
  const y = 'path' in item ? Number.parseFloat(item.path.slice(item.path.indexOf(' '))) : item.at[1];
  return Math.floor(y / BAND);
}

/** A slice ends where the items pass into another band of rows, so one more item moves no other to a new slice. */
export function slicesOf(items: readonly (Path | Text)[]): Slice[] {
  const runs: { name: string; items: (Path | Text)[] }[] = [];
  let latestBand: number | undefined;
  for (const item of items) {
    const run = runs.at(-1)?.items;
    const band = bandOf(item);
    const goesOn = run && !isLong(item) && !isLong(run[0]) && (band === latestBand || run.length < FEWEST_ITEMS);
    if (goesOn) run.push(item);
    else runs.push({ name: isLong(item) ? JSON.stringify({ ...item, path: '' }) : String(band), items: [item] });
    latestBand = band;
  }
  const counts = new Map<string, number>();
  return runs.map(({ name, items: own }) => {
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return { key: `${name} ${counts.get(name)}`, json: JSON.stringify(own) };
  });
}
