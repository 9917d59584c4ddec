// The numbers on a board that a twist hides, and what each of them may really be.
import { readClue, type Token } from '../../../core/token.ts';
import { valuesOf } from '../../../core/token-values.ts';
import type { Answer } from '../../core/answer.ts';
import type { Board, Placed } from '../../core/board.ts';
import type { Rule } from '../../core/rule.ts';
import { type Disguise, filled, numeralsOf, type Printed } from './disguise.ts';

/** One thing that a numeral may really be. */
export interface Meaning {
  /** One number, or the digits of a clue that has several. */
  readonly numbers: readonly number[];
  /** As the rule would have read it. Any other numeral of that clue is unknown. */
  readonly clue: unknown;
}

/** One number of a clue as it is printed, or all its digits if they count only together. */
export interface Numeral {
  /** Sets it apart from all others on the board. */
  readonly name: string;
  readonly placed: Placed<Printed>;
  readonly token: Disguise;
  /** Its place among the numbers of its clue. */
  readonly index: number;
  readonly symbols: readonly string[];
  readonly meanings: readonly Meaning[];
}

/** On a tiny board a count may still be as large as this. */
const LEAST_BOUND = 9;

export const numbersIn = (token: Token, text: string): number[] => (text.match(numeralsOf(token)) ?? []).map(Number);

const knownMeanings = new WeakMap<Token, Map<string, Meaning[]>>();

/** A number goes up to that of the cells, or further if its token does, as a sum may. */
function meaningsOf({ hides, limit }: Disguise, placed: Placed<Printed>, index: number, board: Board): Meaning[] {
  const { pieces, symbols } = placed.clue;
  const plain = hides.token;
  const stated = limit?.(board);
  // The clue of a cage may be the sum of such a number in each of its cells.
  const bound = stated ?? Math.max(board.size, LEAST_BOUND) * (plain.group?.shape === 'cage' ? placed.cells.length : 1);
  const byForm = knownMeanings.get(plain) ?? new Map<string, Meaning[]>();
  const form = JSON.stringify([pieces, index, bound, stated]);
  const known = byForm.get(form);
  if (known) return known;
  const values = valuesOf(plain, bound);
  const meanings: Meaning[] = [];
  if (plain.numerals === 'digits') {
    for (const text of values) meanings.push({ numbers: numbersIn(plain, text), clue: readClue(plain, text) });
  } else {
    const largest = stated ?? values.reduce((most, text) => Math.max(most, ...numbersIn(plain, text)), bound);
    for (let number = 0; number <= largest; number++) {
      const alone = symbols.map((_, other) => (other === index ? number : '?'));
      const clue = readClue(plain, filled(pieces, alone));
      if (clue !== undefined) meanings.push({ numbers: [number], clue });
    }
  }
  knownMeanings.set(plain, byForm.set(form, meanings));
  return meanings;
}

export function numeralsOn(board: Board, tokens: readonly Disguise[]): Numeral[] {
  return tokens.flatMap((token) => {
    const plain = token.hides.token;
    return board.clues(token).flatMap((placed) => {
      const { symbols, text } = placed.clue;
      const groups = plain.numerals === 'digits' && symbols.length > 0 ? [symbols] : symbols.map((symbol) => [symbol]);
      return groups.map((own, index) => ({
        name: `${placed.slot} ${text} ${index}`,
        placed,
        token,
        index,
        symbols: own,
        meanings: meaningsOf(token, placed, index, board),
      }));
    });
  });
}

/** Every order in which a meaning's numbers may have been printed. */
export function ordersOf(numbers: readonly number[]): number[][] {
  if (numbers.length < 2) return [[...numbers]];
  return [...new Set(numbers)].flatMap((first) =>
    ordersOf(numbers.toSpliced(numbers.indexOf(first), 1)).map((rest) => [first, ...rest]),
  );
}

/** Holds meanings against one answer, by the direct checks of the rules that their clues belong to. */
export class Judge {
  /** Whether the answer leaves nothing open. */
  readonly isFinished: boolean;
  private readonly answer: Answer;
  private readonly board: Board;
  private readonly rulesOf: (token: Token) => readonly Rule[];
  private readonly verdicts = new Map<Numeral, Map<Meaning, boolean>>();
  private readonly mistakesAnyway = new Map<Token, number>();

  constructor(answer: Answer, board: Board, rulesOf: (token: Token) => readonly Rule[], isFinished: boolean) {
    this.answer = answer;
    this.board = board;
    this.rulesOf = rulesOf;
    this.isFinished = isFinished;
  }

  /** Whether the rules find no more wrong with that meaning than with the number unknown. */
  allows(numeral: Numeral, meaning: Meaning): boolean {
    const known = this.verdicts.get(numeral) ?? new Map<Meaning, boolean>();
    let verdict = known.get(meaning);
    if (verdict === undefined) {
      const plain = numeral.token.hides.token;
      const anyway = this.mistakesAnyway.get(plain) ?? this.mistakes(plain, this.board);
      this.mistakesAnyway.set(plain, anyway);
      verdict = this.mistakes(plain, this.board.supposing(plain, numeral.placed.slot, meaning.clue)) <= anyway;
      this.verdicts.set(numeral, known.set(meaning, verdict));
    }
    return verdict;
  }

  allowsJustOne(numeral: Numeral): boolean {
    const isAllowed = (meaning: Meaning): boolean => this.allows(numeral, meaning);
    const first = numeral.meanings.findIndex(isAllowed);
    return first >= 0 && !numeral.meanings.slice(first + 1).some(isAllowed);
  }

  /** What a generator would write for a numeral. It is only a guess, to be tried first. */
  guess({ token, placed, index, meanings }: Numeral): Meaning | undefined {
    if (!this.isFinished) return undefined;
    const plain = token.hides.token;
    const offered = plain.offers?.(placed.slot, this.answer, this.board, this.board.texts.clues) ?? [];
    const form = placed.clue.pieces.join();
    const text = offered.find((truth) => truth.split(numeralsOf(plain)).join() === form) ?? offered[0] ?? '';
    const numbers = numbersIn(plain, text);
    const wanted = String(plain.numerals === 'digits' ? numbers : numbers[index]);
    return meanings.find((meaning) => String(meaning.numbers) === wanted);
  }

  private mistakes(plain: Token, board: Board): number {
    let count = 0;
    for (const rule of this.rulesOf(plain)) rule.check(this.answer, board, () => count++);
    return count;
  }
}
