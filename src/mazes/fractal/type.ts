import { InputError } from '../../base/errors.ts';
import { quote } from '../../base/words.ts';
import { boardKey, choice, type ValueKey, valueKey, variantKey, withFallback } from '../../core/keys.ts';
import { oncePerPuzzle } from '../../core/once.ts';
import type { PuzzleType } from '../../core/puzzle-type.ts';
import { goalKeys } from '../shared/keys.ts';
import { Fractal, MOST_TERMINALS } from './fractal.ts';
import { finishesInWords, wordsOfFractal } from './words.ts';

function names(example: string, means: string): ValueKey<string> {
  return valueKey(`names, such as ${example}`, means, (text) => {
    const seen = new Set<string>();
    for (const [word] of text.matchAll(/[^\s,;]+/g)) {
      if (/[.<>[\]]|^[-+]$/.test(word))
        throw new InputError(`${quote(word)} cannot be a name; + and - are the ends, and . < > [ ] have other uses`);
      if (seen.has(word)) throw new InputError(`has ${quote(word)} twice`);
      if (seen.add(word).size > MOST_TERMINALS)
        throw new InputError(`has too many names; a fractal maze has at most ${MOST_TERMINALS} terminals`);
    }
    return [...seen].join(' ');
  });
}

const finishKey = valueKey(
  '-, outside, or a list such as - 2 3',
  'where a route ends: -, any port, or any of some',
  (text) => (/^outside$/i.test(text) ? 'outside' : [...new Set(text.match(/[^\s,;]+/g))].join(' ') || undefined),
);

export const fractalOf = oncePerPuzzle((puzzle, warn) => new Fractal(puzzle, warn));

const ALLOWED = {
  finite: 'finite routes only',
  infinite: 'endless descent allowed',
  cantor: 'endless descents anywhere',
};

export const fractal: PuzzleType = {
  name: 'fractal',
  title: 'Fractal Maze',
  family: 'fractal',
  aliases: ['recursive'],
  credit: 'Made known by Mark J. P. Wolf in 2003.',
  rules: wordsOfFractal(),
  rulesFor: (puzzle) => wordsOfFractal(fractalOf(puzzle)),
  keys: {
    ports: boardKey(names('1 2 3', 'the terminals on the rim of every copy')),
    modules: boardKey(names('A B', 'the smaller copies within each copy')),
    start: variantKey(
      choice('where a route begins; outside is any port of the outermost copy', '+', 'outside'),
      (end) => (end === '+' ? 'start at +' : 'start on the rim'),
    ),
    finish: variantKey(withFallback(finishKey, '-'), (text) =>
      text === 'outside' ? 'finish on the rim' : `finish at ${finishesInWords(text.split(' '))}`,
    ),
    'start-in': variantKey(choice('the copy whose + and - are the ends', 'outermost', 'any'), (copy) =>
      copy === 'any' ? 'start in any copy' : 'start in the outermost copy',
    ),
    allow: variantKey(
      choice('the routes that count where no finite one exists', 'finite', 'infinite', 'cantor'),
      (routes) => ALLOWED[routes],
    ),
    ...goalKeys(false),
    wires: {
      layout: 'words',
      means: 'rows of terminals that are all joined, such as "+ 1 A.3", or "1 > A.3" for one way',
    },
  },
  largest: MOST_TERMINALS,
  validate: fractalOf,
  measure: (puzzle) => `${fractalOf(puzzle).ports.length}-port`,
};
