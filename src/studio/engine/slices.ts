// A large scene goes to the page as texts. Those cross far faster than many objects, and a stroke changes few of them.
import { CELL, type Path, type Text } from '../../picture/vector/drawing.ts';

const BAND = 2 * CELL;
const FEWEST_ITEMS = 30;
/** A path of more characters has many figures in it, and gets a slice of its own. */
const LONG_PATH = 500;

const isLong = (item: Path | Text): boolean => 'path' in item && item.path.length > LONG_PATH;

function bandOf(item: Path | Text): number {
  const y = 'path' in item ? Number.parseFloat(item.path.slice(item.path.indexOf(' '))) : item.at[1];
  return Math.floor(y / BAND);
}

/** Each is JSON. It ends where the items pass into another band of rows, so one more item moves no other to the next. */
export function slicesOf(items: readonly (Path | Text)[]): string[] {
  const runs: (Path | Text)[][] = [];
  let latestBand: number | undefined;
  for (const item of items) {
    const run = runs.at(-1);
    const band = bandOf(item);
    const goesOn = run && !isLong(item) && !isLong(run[0]) && (band === latestBand || run.length < FEWEST_ITEMS);
    if (goesOn) run.push(item);
    else runs.push([item]);
    latestBand = band;
  }
  return runs.map((run) => JSON.stringify(run));
}
