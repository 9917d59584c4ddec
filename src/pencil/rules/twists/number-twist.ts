// What the twists on numbers share. The rules see each hidden number as unknown, and as each that it may be.

import { RuleError } from '../../../base/errors.ts';
import type { Size } from '../../../base/grid.ts';
import { sentences } from '../../../core/says.ts';
import { readClue, type Token } from '../../../core/token.ts';
import { valuesOf } from '../../../core/token-values.ts';
import type { Answer, Report } from '../../core/answer.ts';
import { type Board, Placed } from '../../core/board.ts';
import type { Literal, Possible } from '../../core/builder.ts';
import { valuesIn } from '../../core/layer.ts';
import type { Model } from '../../core/model.ts';
import { PerModel } from '../../core/per-model.ts';
import type { Rule } from '../../core/rule.ts';
import { layersOf } from '../../core/rule-set.ts';
import { LAYERS } from '../../layers/index.ts';
import { type Disguise, disguise, hasNumbers, type Style } from './disguise.ts';
import { Judge, type Meaning, type Numeral, numeralsOn } from './numerals.ts';

/** What a twist has to go by when it writes the clues for an answer. */
export interface Setting {
  readonly answer: Answer;
  /** The board without its clues, and the text of each so far. */
  readonly board: Board;
  readonly texts: readonly string[];
  readonly tokens: readonly Disguise[];
  /** The plain clues that are true of a slot. */
  truthsAt(token: Disguise, slot: number): readonly string[];
}

/** Gives the texts that may be printed in a slot. */
export type Printer = (token: Disguise, slot: number) => readonly string[];

export interface NumberTwist {
  readonly name: string;
  readonly phrase: string;
  readonly style: Style;
  says(tokens: readonly Token[]): string;
  /** Of the tokens with numbers, those that it hides. By default, all. */
  choose?(tokens: readonly Token[]): readonly Token[];
  /** The meanings that a numeral may have. */
  meaningsOf(numeral: Numeral): readonly Meaning[];
  /** Numerals share the literal of a meaning if they give it the same name. */
  nameOf?(numeral: Numeral, meaning: Meaning): string | undefined;
  /** Beyond that each numeral has just one meaning. While a solution is planted, some clues are still to come. */
  constrain?(model: Model, board: Board, hidden: Hidden, isPlanting: boolean): void;
  check(judge: Judge, board: Board, numerals: readonly Numeral[], report: Report): void;
  printer(setting: Setting): Printer;
  cluesLacking?(board: Board, numerals: readonly Numeral[]): number;
}

export interface Hidden {
  readonly tokens: readonly Disguise[];
  readonly numerals: readonly Numeral[];
  /** The literal that a numeral has this meaning. */
  means(numeral: Numeral, meaning: Meaning): Literal;
  /** Any literal, by its name. */
  named(name: string): Literal;
}

const WHY_NOT: Readonly<Record<string, string>> = {
  names: 'are only names, and count nothing',
  relative: 'say something only in pairs',
};
const LARGEST_OFFERED = 20;
const LEAST_LIMIT = 99;

/** The twists that hide numbers, of which a puzzle can have only one. */
const TWISTS = ['cipher', 'liars', 'off-by-one'];

function tokensToHide(twist: NumberTwist, rules: readonly Rule[]): readonly Token[] {
  const rival = rules.find(({ name = '' }) => name !== twist.name && [...TWISTS, 'liar-side-counts'].includes(name));
  if (rival) throw new RuleError(`${twist.name} and ${rival.name} both change what the numbers mean; leave one out`);
  const numbered = [...new Set(rules.flatMap(({ tokens = [] }) => tokens))].filter(hasNumbers);
  if (numbered.length === 0)
    throw new RuleError(
      `${twist.name} changes what numbers mean, and no rule here has a clue with a number; leave it out`,
    );
  const odd = numbered.find(({ numerals = '' }) => WHY_NOT[numerals]);
  if (!odd) return twist.choose?.(numbered) ?? numbered;
  const owner = rules.find(({ tokens }) => tokens?.includes(odd))?.name;
  throw new RuleError(
    `${twist.name} cannot change the numbers of ${owner}, since they ${WHY_NOT[odd.numerals ?? '']}; leave it out`,
  );
}

const literalsIn = new PerModel<Map<string, Literal>>();

function hiddenIn(twist: NumberTwist, tokens: readonly Disguise[], model: Model, board: Board): Hidden {
  const literals = literalsIn.get(model) ?? new Map<string, Literal>();
  literalsIn.set(model, literals);
  const named = (name: string): Literal => {
    const literal = literals.get(name) ?? model.fresh();
    literals.set(name, literal);
    return literal;
  };
  const means: Hidden['means'] = (numeral, meaning) =>
    named(twist.nameOf?.(numeral, meaning) ?? `${numeral.name} is ${meaning.numbers}`);
  return { tokens, numerals: numeralsOn(board, tokens), named, means };
}

/** Lets a rule speak of the possible clues too. One that does not ask for them is stated again for each. */
function constrainPossible(twist: NumberTwist, hidden: Hidden, rule: Rule, model: Model, board: Board): void {
  const possible = new Map<Token, Possible[]>(hidden.tokens.map(({ hides }) => [hides.token, []]));
  for (const numeral of hidden.numerals) {
    const plain = numeral.token.hides.token;
    for (const meaning of twist.meaningsOf(numeral)) {
      model.spend(1, 64);
      const placed = new Placed(board, plain, numeral.placed.slot, meaning.clue);
      possible.get(plain)?.push({ placed, when: hidden.means(numeral, meaning) });
    }
  }
  model.possible = possible;
  model.heeded.clear();
  rule.constrain(model, board);
  const own = [...possible.keys()].filter((token) => rule.tokens?.includes(token));
  for (const token of own.filter(({ given }) => given))
    model.eachPossibleClue(token, ({ cell, clue }) =>
      model.clause([model.numbers.is(cell, Number(token.given?.(clue)))]),
    );
  model.possible = undefined;
  // A built-in rule that does not ask for them has no use for the number.
  const unheeded = rule.parameters ? [] : own.filter((token) => !model.heeded.has(token));
  for (const token of unheeded) {
    for (const { placed, when } of possible.get(token) ?? []) {
      model.board = board.supposing(token, placed.slot, placed.clue);
      model.about([placed], () => model.provided(when, () => rule.constrain(model, model.board)));
    }
  }
  model.board = board;
}

function rewritten(twist: NumberTwist, self: Rule, rules: readonly Rule[]): Rule[] {
  const plains = tokensToHide(twist, rules);
  const rulesOf = (plain: Token): Rule[] => rules.filter(({ tokens }) => tokens?.includes(plain));
  const others = rules.flatMap(({ tokens = [] }) => tokens).filter((token) => !plains.includes(token));
  const uses = [...new Set(plains.flatMap(rulesOf).flatMap((rule) => rule.uses))];

  /** A setter's token need not say what is true, and then the checks are asked. */
  function truthsAt(
    plain: Token,
    slot: number,
    answer: Answer,
    board: Board,
    texts: readonly string[],
  ): readonly string[] {
    if (plain.offers) return plain.offers(slot, answer, board, texts);
    const mistakesWith = (clue: unknown): number => {
      let count = 0;
      for (const rule of rulesOf(plain)) rule.check(answer, board.supposing(plain, slot, clue), () => count++);
      return count;
    };
    const anyway = mistakesWith(undefined);
    return valuesOf(plain, LARGEST_OFFERED).filter((text) => mistakesWith(readClue(plain, text)) <= anyway);
  }

  // Nothing tells how large a setter's own numbers can get, so the limit has to be part of the rule.
  const isOpenEnded = rules.some(({ name, parameters }) => !parameters || name === 'digits');
  const limit = isOpenEnded ? ({ rows, columns }: Size): number => Math.max(LEAST_LIMIT, rows * columns) : undefined;

  /** All the clues that are written for one answer have to agree, as on who the liars are. */
  const printers = new WeakMap<Answer, Printer>();
  const tokens: Disguise[] = plains.map((plain, index) => ({
    limit,
    ...disguise(plain, twist.style, others, (slot, answer, board, texts) => {
      const truths: Setting['truthsAt'] = (token, at) => truthsAt(token.hides.token, at, answer, board, texts);
      const printer = printers.get(answer) ?? twist.printer({ answer, board, texts, tokens, truthsAt: truths });
      printers.set(answer, printer);
      return printer(tokens[index], slot);
    }),
  }));

  const constrain = (model: Model, board: Board, isPlanting: boolean): void => {
    const hidden = hiddenIn(twist, tokens, model, board);
    for (const numeral of hidden.numerals) {
      const meanings = twist.meaningsOf(numeral).map((meaning) => hidden.means(numeral, meaning));
      model.about([numeral.placed], () => model.exactly(1, meanings));
    }
    twist.constrain?.(model, board, hidden, isPlanting);
  };

  const twisted: Rule = {
    ...self,
    says: (board) => sentences(twist.says(plains), limit && board && `No true number is larger than ${limit(board)}.`),
    uses,
    rewrite: undefined,
    matters: (_answer, board) => numeralsOn(board, tokens).length > 0,
    cluesLacking: (board) => twist.cluesLacking?.(board, numeralsOn(board, tokens)) ?? 0,
    constrain: (model, board) => constrain(model, board, false),
    constrainForPlanting: (model, board) => constrain(model, board, true),
    check(answer, board, report) {
      const layers = layersOf(rules, LAYERS).filter(({ name }) => uses.some((used) => used === name));
      const isFinished = layers.every((layer) => !valuesIn(layer, answer, board).includes(undefined));
      const judge = new Judge(answer, board, rulesOf, isFinished);
      twist.check(judge, board, numeralsOn(board, tokens), report);
    },
  };

  function withHiddenNumbers(rule: Rule): Rule {
    const own = tokens.filter(({ hides }) => rule.tokens?.includes(hides.token));
    return {
      ...rule,
      constrainUnfinished: undefined,
      tokens: rule.tokens?.map((token) => tokens[plains.indexOf(token)] ?? token),
      // The twist's check would go on without it, so a generator may not try leaving it out.
      matters: rule.matters ?? ((_answer, board) => Boolean(rule.owns) || numeralsOn(board, own).length > 0),
      constrain: (model, board) => constrainPossible(twist, hiddenIn(twist, own, model, board), rule, model, board),
      // A hidden number is done with once the marks leave just one thing that it can be.
      satisfies(answer, board) {
        const judge = new Judge(answer, board, rulesOf, false);
        const settled = new Map<number, boolean>();
        for (const numeral of numeralsOn(board, own)) {
          const { slot } = numeral.placed;
          settled.set(slot, settled.get(slot) !== false && judge.allowsJustOne(numeral));
        }
        const otherwise = rule.satisfies?.(answer, board);
        return (placed) => (otherwise?.(placed) === false ? false : (settled.get(placed.slot) ?? otherwise?.(placed)));
      },
    };
  }
  const changed = rules
    .filter(({ name }) => name !== twist.name)
    .map((rule) => (rule.tokens?.some((token) => plains.includes(token)) ? withHiddenNumbers(rule) : rule));
  return [...changed, twisted];
}

/** The rule that stands for a twist in a list, until it is given the others. */
export function numberTwist(twist: NumberTwist): Rule {
  const self: Rule = {
    says: twist.says([]),
    phrase: twist.phrase,
    name: twist.name,
    parameters: [],
    uses: [],
    usualSize: { rows: 7, columns: 7 },
    constrain() {},
    check() {},
    rewrite: (rules) => rewritten(twist, self, rules),
  };
  return self;
}
