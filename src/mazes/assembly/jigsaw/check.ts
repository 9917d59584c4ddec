import type { Allowance } from '../../../base/budget.ts';
import type { Point } from '../../../base/grid.ts';
import { plural } from '../../../base/words.ts';
import { Effort } from '../engine/effort.ts';
import type { AssemblyMaze, Inspection } from '../mechanics.ts';
import { directionOf, faultOfRoute, pointsOf } from '../steps.ts';

export type JigsawMaze = AssemblyMaze<unknown, { readonly pieces: readonly string[] }>;
export type JigsawRule = 'route' | 'ground' | 'pieces';

export interface JigsawAnswer {
  readonly route: readonly number[];
  /** The pieces from start to finish, each spelt from either end. Without them, any cutting of the route will do. */
  readonly words?: readonly string[];
  /** The cells that the answer gives for each piece. */
  readonly cells?: readonly (readonly number[])[];
}

const SWAPPED: Readonly<Record<string, string>> = { L: 'R', A: 'A', R: 'L' };

const backwards = (word: string): string =>
  Array.from(word, (_, index) => SWAPPED[word[word.length - 1 - index]]).join('');

/** The same for a piece from both of its ends. */
export const nameOf = (word: string): string => [word, backwards(word)].sort()[0];

function tally(pieces: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const name of pieces.map(nameOf)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

/** A letter for each cell between the ends of a route that never turns back, from the directions of its steps. */
export const spell = (ways: readonly number[]): string =>
  ways
    .slice(1)
    .map((way, index) => {
      if (way === ways[index]) return 'A';
      return way === (ways[index] + 1) % 4 ? 'R' : 'L';
    })
    .join('');

/** Cuts some letters into all the pieces. Failing that, it gives the pieces that got furthest. */
function cut(letters: string, pieces: readonly string[], effort: Effort): string[] {
  const kinds = [...tally(pieces)];
  const left = kinds.map(([, count]) => count);
  const kindOf = new Map(kinds.flatMap(([name], kind) => [name, backwards(name)].map((word) => [word, kind])));
  const sizes = [...new Set(pieces.map(({ length }) => length))].sort((one, other) => other - one);
  // What is left in hand tells where a cutting has got to.
  const failed = new Set<string>();
  const words: string[] = [];
  let furthest = { offset: 0, words: [] as string[] };
  for (let offset = 0, next = 0; offset < letters.length; ) {
    effort.spend(64);
    if (next < sizes.length) {
      const size = sizes[next++];
      const word = letters.slice(offset, offset + size);
      const kind = kindOf.get(word) ?? -1;
      if (word.length < size || !(left[kind] > 0)) continue;
      left[kind]--;
      if (failed.size > 0) effort.spend(16 * left.length + size);
      if (failed.size > 0 && failed.has(left.join())) left[kind]++;
      else {
        words.push(word);
        offset += size;
        next = 0;
      }
      continue;
    }
    if (offset > furthest.offset) furthest = { offset, words: [...words] };
    effort.allow(128 + 2 * left.length);
    failed.add(left.join());
    const word = words.pop();
    if (word === undefined) return furthest.words;
    left[kindOf.get(word) as number]++;
    offset -= word.length;
    next = sizes.indexOf(word.length) + 1;
  }
  return words;
}

/** Lays the pieces along a route that is sound in itself, as far as they are right. */
function layPieces(maze: JigsawMaze, answer: JigsawAnswer, allow: Allowance): Inspection<JigsawRule> {
  const { pieces } = maze.keys;
  const inner = answer.route.slice(1, -1);
  const letters = spell(answer.route.slice(1).map((cell, index) => directionOf(maze, answer.route[index], cell) ?? 0));
  const solution = { route: pointsOf(maze, answer.route), pieces: [] as { piece: string; cells: Point[] }[] };
  const refuse = (cells: readonly number[], problem: string): Inspection<JigsawRule> => ({
    solution,
    fault: { rule: 'pieces', cells, problem },
  });
  const needed = pieces.reduce((sum, { length }) => sum + length, 0);
  if (inner.length !== needed)
    return refuse(answer.route.slice(-1), `the pieces cover ${plural(needed, 'cell')}, and this path ${inner.length}`);
  const left = tally(pieces);
  let offset = 0;
  for (const [index, word] of (answer.words ?? cut(letters, pieces, new Effort(allow))).entries()) {
    const cells = inner.slice(offset, offset + word.length);
    const name = nameOf(word);
    const piece = letters.slice(offset, offset + word.length);
    const given = answer.cells?.[index] ?? cells;
    if (!left.get(name)) return refuse(given, `there is no ${left.has(name) ? 'further ' : ''}piece ${word}`);
    if (given.join() !== cells.join()) return refuse(given, `piece ${index + 1} is not the next stretch of the route`);
    if (nameOf(piece) !== name) return refuse(cells, `the path reads ${piece} here, which is not the piece ${word}`);
    left.set(name, (left.get(name) ?? 0) - 1);
    solution.pieces.push({ piece, cells: pointsOf(maze, cells) });
    offset += word.length;
  }
  if (offset === needed) return { solution, fault: undefined };
  return refuse([inner[offset]], answer.words ? 'no piece covers this cell' : 'no cutting into pieces gets this far');
}

export function inspectJigsaw(maze: JigsawMaze, answer: JigsawAnswer, allow: Allowance): Inspection<JigsawRule> {
  const seen = new Set([maze.start]);
  const fault = faultOfRoute<JigsawRule>(maze, answer.route, ({ to }) => {
    if (maze.isSolid(to)) return ['ground', `${maze.name(to)} is black`];
    if (seen.has(to)) return ['ground', `the path has already been on ${maze.name(to)}`];
    seen.add(to);
    return undefined;
  });
  return fault ? { solution: { route: pointsOf(maze, answer.route) }, fault } : layPieces(maze, answer, allow);
}
