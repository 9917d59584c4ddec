// A fractal maze's answer key: its length, and the terminals that its route begins with.
import type { Length } from '../../base/length.ts';
import type { Entry } from '../../core/key-shape.ts';
import type { Passage, Solution } from '../../core/solution.ts';
import type { Fractal } from './fractal.ts';

/** A route may have millions. */
const MOST_STOPS = 12;

/** The stops of a folded route after its first, one at a time. */
function* stopsAfterFirst(passage: Passage, passages: ReadonlyMap<string, Passage>): Generator<string> {
  for (const [step, name] of passage.through.entries()) {
    const inner = name === null ? undefined : passages.get(name);
    if (inner) yield* stopsAfterFirst(inner, passages);
    else yield passage.route[step + 1];
  }
}

/** Where each move ends. */
function endsOf({ route = [], passages }: Solution): Iterable<string> {
  if (!passages) return route.slice(1).map(String);
  return stopsAfterFirst(passages[0], new Map(passages.map((passage) => [passage.name, passage])));
}

/** An endless route has none, since many arguments show it equally well. */
export function entryOfFractal({ ports }: Fractal, solution: Solution, length: Length | undefined): Entry | undefined {
  if (length === undefined) return undefined;
  const terminals: string[] = [];
  for (const address of endsOf(solution)) {
    if (terminals.length === Math.min(MOST_STOPS, Number(length) - 1)) break;
    terminals.push(address.slice(address.lastIndexOf('.') + 1));
  }
  return {
    says:
      'The number of moves. Then the terminals between start and finish in order, without the names of boxes (A.B.3 is 3): ' +
      `the first ${MOST_STOPS}, or all if there are fewer. Put commas between.`,
    key: [length, ...terminals].join(),
    shape: { kind: 'names', noun: 'terminal', among: [...ports, '+', '-'], stopsAfterLength: MOST_STOPS },
  };
}
