// The rules of Easy as ABC.
import { InputError } from '../../../base/errors.ts';
import { formatSize, type Size } from '../../../base/grid.ts';
import { listed } from '../../../base/words.ts';
import { valueKey, variantKey, withFallback } from '../../../core/keys.ts';
import { type Counted, EMPTY, readCount, type Token } from '../../../core/token.ts';
import type { Board } from '../../core/board.ts';
import { not } from '../../core/builder.ts';
import { nameLine } from '../../core/places.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { digits } from '../../layers/numbers/digits.ts';
import { ALPHABET, inLetters, letterOf, readLetter } from '../../layers/numbers/letters.ts';
import { upTo } from '../../layers/numbers/number-literals.ts';
import { checkDifferent } from './different.ts';
import { checkGivens, checkUnknownGivens, requireUnknownGivens } from './givens.ts';

const rangeOf = (count: number): string => (count > 2 ? `A to ${letterOf(count)}` : listed(upTo(count).map(letterOf)));

/** As a number, a range such as A-C, or all the letters. */
function readSymbols(text: string): number | undefined {
  const letters = text.toUpperCase().replace(/[\s,]/g, '');
  if (letters !== '' && ALPHABET.startsWith(letters)) return letters.length;
  return readLetter(/^A-(.)$/.exec(letters)?.[1] ?? '') ?? readCount(text, 1, ALPHABET.length)?.count;
}

const SYMBOLS = withFallback(
  variantKey(
    valueKey('a number from 1 to 26, or letters such as A-C', 'how many letters there are, from A on', readSymbols),
    (count) => rangeOf(count),
    'always',
  ),
  3,
);

const symbolsOf = ({ keys }: Pick<Board, 'keys'>): number => (keys.symbols as number | undefined) ?? SYMBOLS.fallback;

const LETTERS = inLetters(digits(symbolsOf, { mayBeEmpty: true }));

/** Links have a letter as its number. */
function letterToken(means: string): Token<Counted> {
  return {
    looks: 'A-Z, ?',
    means,
    read(text) {
      const count = readLetter(text);
      return count ? { count } : readCount(text, 1, ALPHABET.length);
    },
    write: ({ count }) => (count ? letterOf(count) : '?'),
    values: (largest) => [...ALPHABET.slice(0, largest)],
    legend: ({ count }) => count === undefined && 'A question mark stands for a letter that is not given.',
    weaker: () => [EMPTY],
    isSwitchable: true,
  };
}

const givenLetter: Token<Counted> = {
  ...letterToken('a given letter'),
  given: ({ count }) => count,
  offers: (cell, { numbers }) => (numbers[cell] ? [letterOf(numbers[cell])] : []),
  isLastResort: true,
};

const firstLetter: Token<Counted> = {
  ...letterToken('the first letter that is seen from there'),
  site: 'margin',
  offers(slot, { numbers }, board) {
    const first = board.cellsOf(slot).find((cell) => numbers[cell]);
    return first === undefined ? [] : [letterOf(numbers[first] as number)];
  },
};

const notSquare = (size: Size): string =>
  `the same letters in each row as in each column need a square board, and not ${formatSize(size)}`;

export const lettersPerLine = ruleKind('letters-per-line', {}, () => ({
  says: (board) =>
    `Write ${board ? rangeOf(symbolsOf(board)) : 'the given range of letters, such as A to C,'} in some cells, so that each row and each column has each letter exactly once. The other cells stay empty.`,
  uses: ['numbers'],
  owns: LETTERS,
  tokens: [givenLetter],
  keys: { symbols: SYMBOLS },
  usualKeys: ({ rows }) => ({ symbols: String(Math.min(ALPHABET.length, Math.max(1, rows - (rows < 5 ? 1 : 2)))) }),
  plant(plot) {
    const { grid } = plot;
    if (grid.rows !== grid.columns) throw new InputError(notSquare(grid));
    if (symbolsOf(plot) > grid.rows) throw new InputError(`a row has no room for ${symbolsOf(plot)} letters`);
  },
  constrain(model, board) {
    const { numbers } = model;
    requireUnknownGivens(model, givenLetter);
    if (board.rows !== board.columns) model.clause([]);
    model.eachLine((line) => {
      numbers.different(line);
      for (const { literals } of numbers.choices) model.clause(line.map((cell) => literals[cell]));
      const empty = line.map((cell) => numbers.isEmpty(cell));
      model.exactly(line.length - symbolsOf(board), empty);
    });
  },
  check(answer, board, report) {
    const { numbers } = answer;
    const count = symbolsOf(board);
    checkGivens(answer, board, report, letterOf);
    checkUnknownGivens(answer, board, givenLetter, report);
    numbers.forEach((number = 0, cell) => {
      if (number < 0 || number > count) report([cell], `${letterOf(number)} is not among ${rangeOf(count)}`);
    });
    for (const line of board.lines()) {
      checkDifferent(answer, line, report, letterOf);
      const missing = upTo(count).filter((number) => !line.some((cell) => numbers[cell] === number));
      const room = line.filter((cell) => numbers[cell] === undefined).length;
      if (missing.length > room) report(line, `${nameLine(board, line)} lacks ${listed(missing.map(letterOf))}`);
    }
  },
  checkBoard(board, report) {
    if (board.rows !== board.columns) report([], notSquare(board));
    const range = rangeOf(symbolsOf(board));
    for (const placed of [...board.clues(givenLetter), ...board.clues(firstLetter)]) {
      const { count = 0 } = placed.clue;
      if (count > symbolsOf(board))
        report([placed], `${letterOf(count)} is not among ${range}; write "symbols: ${count}" if it should be`);
    }
  },
}));

export const firstSeen = ruleKind('first-seen', {}, () => ({
  says: 'A letter beside the board is the first that is met from there along the row or column.',
  uses: ['numbers'],
  tokens: [firstLetter],
  // Most of these puzzles have no given, so the margins get their chance first.
  plant({ open, spared }) {
    for (const cell of open) spared.add(cell);
  },
  constrain(model) {
    const { numbers } = model;
    model.eachClue(firstLetter, ({ cells, clue: { count } }) => {
      if (count === undefined) return;
      const places = cells.map((cell) => numbers.is(cell, count));
      const empty = cells.map((cell) => numbers.isEmpty(cell));
      model.clause(places);
      for (const index of cells.keys()) model.clause([empty[index], ...places.slice(0, index + 1)]);
      if (!numbers.areDifferent(cells)) return;
      // The line has the letter only once, so nothing stands before it.
      for (const [index, place] of places.entries())
        for (const before of empty.slice(0, index)) model.clause([not(place), before]);
    });
  },
  check({ numbers }, board, report) {
    for (const placed of board.clues(firstLetter)) {
      const { count } = placed.clue;
      const met = placed.cells.map((cell) => numbers[cell]).filter((number) => number !== 0);
      if (count === undefined || (met.length > 0 && (met[0] ?? count) === count)) continue;
      report(
        [placed],
        `the clue is ${letterOf(count)}, but ${met[0] ? `${letterOf(met[0])} comes first` : 'the line is empty'}`,
      );
    }
  },
}));
