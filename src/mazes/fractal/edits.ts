import type { Edit } from '../../core/making.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { type Fractal, isArrow } from './fractal.ts';

/** A new wire is tried between every two terminals, up to this many. */
const MOST_TERMINALS_TO_JOIN = 300;

/** What a word of a row may become. Several words add a terminal to the row, or make its wire one-way. */
function valuesAt(words: readonly string[], column: number, free: readonly string[]): string[] {
  const word = words[column];
  if (isArrow(word)) return ['>', '<'];
  const taken = new Set(words);
  const others = free.filter((name) => !taken.has(name));
  const isTwoWay = !words.some(isArrow);
  return [
    '',
    ...others,
    ...(isTwoWay && column === words.length - 1 ? others.map((name) => `${word} ${name}`) : []),
    ...(column === 0 && words.length === 2 ? [`${word} >`, `${word} <`] : []),
  ];
}

/** A row may lose, gain or swap a terminal, an arrow may come or turn, and a wire may be added. `locked:` names terminals. */
export function* editsOfFractal({ blocks: { wires }, keys }: Puzzle, { names }: Fractal): Iterable<Edit> {
  const locked = new Set(keys.locked?.split(' '));
  const free = names.filter((name) => !locked.has(name));
  for (const [row, words] of wires.entries()) {
    if (words.some((word) => locked.has(word))) continue;
    const name = `the row "${words.join(' ')}"`;
    for (const column of words.keys())
      yield { block: 'wires', row, column, values: valuesAt(words, column, free), name };
  }
  const pairs =
    free.length > MOST_TERMINALS_TO_JOIN
      ? []
      : free.flatMap((from, index) => free.slice(index + 1).map((to) => [from, to]));
  const added = [' ', ' > ', ' < '].flatMap((joint) => pairs.map((pair) => pair.join(joint)));
  yield { block: 'wires', row: wires.length, column: 0, values: added, name: 'wires' };
}
