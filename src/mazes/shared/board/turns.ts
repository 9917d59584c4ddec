// Turns of several edges, whose lengths follow a sequence.
import { OutOfBudget } from '../../../base/budget.ts';
import type { Heading } from '../../../base/heading.ts';
import { plural } from '../../../base/words.ts';
import { valueKey, variantKey, withFallback } from '../../../core/keys.ts';
import { upTo } from './fields.ts';
import type { Maze } from './maze.ts';

const LONGEST_TURN = 1000;
/** The ways to take one turn are all held at once, and may be exponentially many. */
const MOST_WORK = 2 ** 22;

const lengthsKey = withFallback(
  valueKey<readonly number[]>(
    `numbers from 1 to ${LONGEST_TURN}, such as 1 2 3`,
    'the lengths of the turns, repeated for ever',
    (text) => {
      const lengths = text.split(/[\s,;]+/).map((word) => (/^\d+$/.test(word) ? Number(word) : 0));
      return lengths.every((length) => length >= 1 && length <= LONGEST_TURN) ? lengths : undefined;
    },
    (lengths) => lengths.join(' '),
  ),
  [1, 2, 3],
);

export const sequence = variantKey(lengthsKey, (turns) => `moves of ${turns.join('-')}`);

type Sequenced = Maze<unknown, { readonly sequence: readonly number[] }>;

/** How many lines each move takes, in words. */
export function turnsInWords(maze?: Sequenced): string {
  const [first, ...rest] = maze?.keys.sequence ?? sequence.fallback;
  const lines = plural(first, 'line');
  if (rest.length === 0) return `Each move follows exactly ${lines} from node to node.`;
  const later = rest.map((length) => `the next ${length}`).join(', ');
  return `The first move follows ${lines} from node to node, ${later}, and then these lengths repeat.`;
}

/** Where the next turn is in the sequence. */
export const placeInSequence = upTo((maze: Sequenced) => maze.keys.sequence.length - 1);

export interface Turn {
  readonly cell: number;
  readonly via: number[];
  readonly heading: Heading;
  readonly place: number;
}

/** Every way to take the next turn that begins with `first`, never doubles back, and has only edges that `fits`. */
export function turnsFrom(
  maze: Sequenced,
  from: { readonly cell: number; readonly place: number },
  first: Heading,
  fits: (cell: number, heading: Heading, last: Heading) => boolean,
): Turn[] {
  const { sequence: lengths } = maze.keys;
  const place = (from.place + 1) % lengths.length;
  const turns: Turn[] = [];
  const via: number[] = [];
  let work = 0;
  const follow = (left: number, heading: Heading): void => {
    const cell = maze.step(left, heading) as number;
    work += via.length + 8;
    if (work > MOST_WORK) throw new OutOfBudget('memory');
    if (via.length + 1 === lengths[from.place]) {
      turns.push({ cell, via: via.slice(), heading, place });
      return;
    }
    via.push(cell);
    for (const next of maze.headings(cell))
      if (next !== heading.opposite && fits(cell, next, heading)) follow(cell, next);
    via.pop();
  };
  follow(from.cell, first);
  return turns;
}
