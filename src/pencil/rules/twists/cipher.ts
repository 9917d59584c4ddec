import { matching } from '../../../base/matching.ts';
import { listed } from '../../../base/words.ts';
import { spell } from '../../../core/token.ts';
import type { Report } from '../../core/answer.ts';
import { not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { is } from '../../core/value.ts';
import { filled, numeralsOf } from './disguise.ts';
import { type Hidden, numberTwist, type Printer, type Setting } from './number-twist.ts';
import { type Judge, type Meaning, type Numeral, numbersIn, ordersOf } from './numerals.ts';

/** Without those that look like digits or arrows. */
const LETTERS = [...'ABCDEFGHJKLMNPQRSTUWXYZ'];
/** Nobody would ask whether a letter is more than this. */
const LARGEST_TRIED = 9;

type Key = ReadonlyMap<string, number>;

const isLetter = (symbol: string): boolean => /[A-Z]/.test(symbol);
const lettersOf = (numerals: readonly Numeral[]): string[] => [
  ...new Set(numerals.flatMap(({ symbols }) => symbols.filter(isLetter))),
];

/** The ways to read a numeral's symbols as a meaning, given what is known of the letters. */
function keysFor({ symbols }: Numeral, { numbers }: Meaning, known: Key = new Map()): Key[] {
  if (numbers.length !== symbols.length) return [];
  return ordersOf(numbers).flatMap((order) => {
    const key = new Map(known);
    const fits = symbols.every((symbol, index) => {
      if (!isLetter(symbol)) return Number(symbol) === order[index];
      if (key.has(symbol)) return key.get(symbol) === order[index];
      return ![...key.values()].includes(order[index]) && key.set(symbol, order[index]);
    });
    return fits ? key : [];
  });
}

function meaningsOf(numeral: Numeral): readonly Meaning[] {
  const { symbols, meanings, token } = numeral;
  const isFree = isLetter(symbols[0]) && token.hides.token.numerals !== 'digits';
  return isFree ? meanings : meanings.filter((meaning) => keysFor(numeral, meaning).length > 0);
}

const nameOfChoice = (letter: string, number: number): string => `${letter} = ${number}`;

/** The numbers that each letter may be, as far as the form of its clues goes. */
function rangesOf(numerals: readonly Numeral[]): Map<string, Set<number>> {
  const ranges = new Map(lettersOf(numerals).map((letter) => [letter, new Set<number>()]));
  for (const numeral of numerals) {
    const numbers = meaningsOf(numeral).flatMap((meaning) => meaning.numbers);
    for (const symbol of numeral.symbols) for (const number of numbers) ranges.get(symbol)?.add(number);
  }
  return ranges;
}

function constrain(model: Model, { numerals, named, means }: Hidden): void {
  const ranges = [...rangesOf(numerals)];
  for (const [letter, range] of ranges) {
    const choices = [...range].map((number) => named(nameOfChoice(letter, number)));
    model.exactly(1, choices);
    const cell = numerals.find(({ symbols }) => symbols.includes(letter))?.placed.cell ?? 0;
    for (const number of [...range].filter((tried) => tried <= LARGEST_TRIED)) {
      const [yes, no] = [
        is(`a clue in which ${letter} is ${number}`),
        is(`a clue in which ${letter} is not ${number}`),
      ];
      model.remark({ literal: named(nameOfChoice(letter, number)), cell, yes, no, quiet: 'if-false' });
    }
  }
  for (const number of new Set(ranges.flatMap(([, range]) => [...range]))) {
    const takers = ranges.flatMap(([letter, range]) => (range.has(number) ? named(nameOfChoice(letter, number)) : []));
    model.atMost(1, takers);
  }
  for (const numeral of numerals.filter(({ symbols }) => symbols.length > 1)) {
    for (const meaning of meaningsOf(numeral)) {
      const ways = keysFor(numeral, meaning).map((key) =>
        model.all([...key].map((pair) => named(nameOfChoice(...pair)))),
      );
      model.about([numeral.placed], () => {
        model.clause([not(means(numeral, meaning)), ...ways]);
        for (const way of ways) model.clause([not(way), means(numeral, meaning)]);
      });
    }
  }
}

/** Whether one key reads all these numerals, each as one of the meanings that it is given. */
function hasKey(
  numerals: readonly Numeral[],
  meaningsFor: (numeral: Numeral) => readonly Meaning[],
  key?: Key,
): boolean {
  const [first, ...rest] = numerals;
  if (!first) return true;
  return meaningsFor(first).some((meaning) =>
    keysFor(first, meaning, key).some((wider) => hasKey(rest, meaningsFor, wider)),
  );
}

/** The clues that no key can read, and why. */
function misfitOf(judge: Judge, numerals: readonly Numeral[]): Parameters<Report> | undefined {
  const guesses = new Map(numerals.map((numeral) => [numeral, judge.guess(numeral)]));
  const guessed = (numeral: Numeral): Meaning[] => {
    const guess = guesses.get(numeral);
    return guess && judge.allows(numeral, guess) ? [guess] : [];
  };
  if (hasKey(numerals, guessed)) return undefined;

  const allowed = (numeral: Numeral): Meaning[] =>
    meaningsOf(numeral).filter((meaning) => judge.allows(numeral, meaning));
  const placesOf = (letters: readonly string[]) =>
    numerals.filter(({ symbols }) => symbols.some((symbol) => letters.includes(symbol))).map(({ placed }) => placed);
  const plain = numerals.find((numeral) => !numeral.symbols.some(isLetter) && allowed(numeral).length === 0);
  if (plain) return [[plain.placed], `${plain.symbols.join(' ')} is not true here`];
  const ranges = rangesOf(numerals);
  const options = new Map<string, number[]>();
  for (const [letter, range] of ranges) {
    const own = numerals.filter(({ symbols }) => symbols.includes(letter));
    const mayBe = (number: number): boolean =>
      own.every((numeral) =>
        numeral.meanings.some(
          (meaning) =>
            meaning.numbers.includes(number) &&
            keysFor(numeral, meaning, new Map([[letter, number]])).length > 0 &&
            judge.allows(numeral, meaning),
        ),
      );
    const numbers: number[] = [];
    // A letter with as many numbers as there are letters is sure to get one.
    for (const number of range) if (numbers.length < ranges.size && mayBe(number)) numbers.push(number);
    if (numbers.length === 0) return [placesOf([letter]), `no one number fits every ${letter}`];
    options.set(letter, numbers);
  }
  const letters = [...ranges.keys()];
  const areTied = numerals.some(({ symbols }) => symbols.length > 1);
  const byLength = numerals.toSorted((one, other) => other.symbols.length - one.symbols.length);
  const canDiffer = matching(letters, (letter) => options.get(letter) ?? []).size === letters.length;
  if (canDiffer && (!areTied || hasKey(byLength, allowed))) return undefined;
  const soleOf = (letter: string): string => (options.get(letter)?.length === 1 ? String(options.get(letter)) : letter);
  const twins = letters.filter((letter) =>
    letters.some((other) => other !== letter && soleOf(other) === soleOf(letter)),
  );
  const involved = twins.length > 0 ? twins : letters;
  return [placesOf(involved), `${listed(involved)} cannot all be different numbers that fit`];
}

/** Letters keep the numbers that most of their clues have. Any other number gets the next letter when it first comes up. */
function printer({ board, texts, tokens, truthsAt }: Setting): Printer {
  const votes = new Map<string, number>();
  for (const [slot, text] of texts.entries()) {
    const [token, clue] = board.slots.readings(slot, text).find(([reader]) => reader.hides) ?? [];
    const disguised = tokens.find((own) => own === token);
    const { symbols = [], pieces = [] } = (clue ?? {}) as Numeral['placed']['clue'];
    if (!disguised || symbols.length === 0) continue;
    const plain = disguised.hides.token;
    const truth = truthsAt(disguised, slot).find((found) => String(found.split(numeralsOf(plain))) === String(pieces));
    const numbers = numbersIn(plain, truth ?? '');
    symbols.forEach((symbol, index) => {
      const mayBe = plain.numerals === 'digits' ? numbers : numbers.slice(index, index + 1);
      for (const number of isLetter(symbol) ? mayBe : [])
        votes.set(symbol + number, (votes.get(symbol + number) ?? 0) + 1 / mayBe.length);
    });
  }
  const letterOf = new Map<number, string>();
  const isTaken = (letter: string): boolean => [...letterOf.values()].includes(letter);
  for (const [pair] of [...votes].sort((one, other) => other[1] - one[1])) {
    const number = Number(pair.slice(1));
    if (!letterOf.has(number) && !isTaken(pair[0])) letterOf.set(number, pair[0]);
  }
  const encipher = (number: number): string => {
    const letter = letterOf.get(number) ?? LETTERS.find((free) => !isTaken(free));
    if (letter) letterOf.set(number, letter);
    return letter ?? String(number);
  };
  return (token, slot) =>
    truthsAt(token, slot).flatMap((truth) => {
      const plain = token.hides.token;
      const letters = numbersIn(plain, truth).map(encipher);
      // Digits are written in rising order, which the letters must not give away.
      const text = filled(truth.split(numeralsOf(plain)), plain.numerals === 'digits' ? letters.sort() : letters);
      return spell([token], text) ?? truth;
    });
}

export const cipher = ruleKind('cipher', {}, () =>
  numberTwist({
    name: 'cipher',
    phrase: 'cipher',
    style: { means: 'a letter stands for a number', letters: LETTERS },
    says: () =>
      'A letter in a clue stands for a number. The same letter is always the same number, and different letters are different numbers.',
    meaningsOf,
    nameOf: ({ symbols }, { numbers }) =>
      symbols.length === 1 && isLetter(symbols[0]) ? nameOfChoice(symbols[0], numbers[0]) : undefined,
    constrain: (model, _board, hidden) => constrain(model, hidden),
    check(judge, _board, numerals, report) {
      const misfit = misfitOf(judge, numerals);
      if (misfit) report(...misfit);
    },
    printer,
  }),
);
