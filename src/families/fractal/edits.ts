import type { Edit } from '../making.ts';
import type { Puzzle } from '../puzzle-type.ts';
import type { Fractal } from './fractal.ts';

/** A new wire is tried between every two terminals, up to this many. */
const MOST_TERMINALS_TO_JOIN = 300;

/** A terminal of a row may go or become another, an arrow may turn, and a wire may be added. `locked:` names terminals. */
export function editsOfFractal({ blocks: { wires }, keys }: Puzzle, { names }: Fractal): Edit[] {
  const locked = new Set(keys.locked?.split(' '));
  const free = names.filter((name) => !locked.has(name));
  const changed = wires.flatMap((words, row) =>
    words.flatMap((word, column) => {
      const values = /[<>]/.test(word) ? ['>', '<'] : ['', ...free.filter((name) => !words.includes(name))];
      return words.some((own) => locked.has(own))
        ? []
        : { block: 'wires', row, column, values, name: `the row "${words.join(' ')}"` };
    }),
  );
  const added =
    free.length > MOST_TERMINALS_TO_JOIN
      ? []
      : free.flatMap((from, index) => free.slice(index + 1).map((to) => `${from} ${to}`));
  return [...changed, { block: 'wires', row: wires.length, column: 0, values: added, name: 'wires' }];
}
