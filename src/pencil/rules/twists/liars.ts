import { matching } from '../../../base/matching.ts';
import { Random } from '../../../base/random.ts';
import { spell, type Token } from '../../../core/token.ts';
import { valuesOf } from '../../../core/token-values.ts';
import type { Report } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { not } from '../../core/builder.ts';
import type { Rule } from '../../core/rule.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { blocksOf } from '../../core/slots.ts';
import { is } from '../../core/value.ts';
import { liarSideCounts } from '../loop/side-counts.ts';
import { type Disguise, filled, numeralsOf } from './disguise.ts';
import { numberTwist, type Printer, type Setting } from './number-twist.ts';
import { type Judge, type Meaning, type Numeral, numbersIn } from './numerals.ts';

/** A new liar is no further from the truth than this, or it would stand out. */
const BOLDEST_LIE = 2;

/** A clue is in a row and a column, which are named. One in a margin is in that margin alone. */
type Lines = readonly [row: string, column: string];

const isInMargin = (tokens: readonly Token[]): boolean => tokens.length > 0 && tokens[0].site === 'margin';

function linesAt(board: Board, slot: number, { site }: Token): Lines {
  const { block, row, column } = board.slots.get(slot);
  if (site === 'margin') return [`the ${block} margin`, `the ${block} margin`];
  if (site === 'corner') return [`row ${row + 1} of corners`, `column ${column + 1} of corners`];
  const cell = board.slots.cellOf(slot);
  return [`row ${board.row(cell) + 1}`, `column ${board.column(cell) + 1}`];
}

const linesOf = (board: Board, { placed, token }: Numeral): Lines => linesAt(board, placed.slot, token);

/** What the solver calls one of these lines. */
function shownLine(board: Board, numerals: readonly Numeral[], line: string): string {
  const { view } = board;
  const numeral = numerals.find((own) => linesOf(board, own).includes(line));
  if (!view || !numeral) return line;
  const [row, column] = linesAt(view.board, view.slots[numeral.placed.slot], numeral.token);
  return (linesOf(board, numeral)[0] === line) === view.turn.swaps ? column : row;
}

/** Numbers in two kinds of place would be in no common lines. Givens stay true where there are other numbers. */
function choose(tokens: readonly Token[]): Token[] {
  const clues = tokens.some(({ given }) => !given) ? tokens.filter(({ given }) => !given) : tokens;
  const kindOf = ({ site }: Token): string => (site === 'margin' || site === 'corner' ? site : 'cell');
  return clues.filter((token) => kindOf(token) === kindOf(clues[0]));
}

function says(tokens: readonly Token[]): string {
  const digits = tokens.some(({ numerals }) => numerals === 'digits');
  const what = digits ? 'clue' : 'printed number';
  const where = isInMargin(tokens)
    ? 'On each side of the board that has numbers'
    : `In each row and each column that has a ${digits ? 'clue' : 'number'}`;
  return `${where}, exactly one ${what} is false, and the others are true.`;
}

function printedOf({ symbols, meanings }: Numeral): Meaning | undefined {
  const printed = String(symbols.map(Number).sort());
  return meanings.find(({ numbers }) => String(numbers) === printed);
}

/** What a liar should have said is of no interest, so a rule that can simply deny a clue does that. */
function meaningsOf(numeral: Numeral): readonly Meaning[] {
  const printed = printedOf(numeral);
  const denial = printed && numeral.token.hides.token.denial?.(printed.clue);
  return printed && denial ? [printed, { numbers: [], clue: denial }] : numeral.meanings;
}

/** Undefined where the answer leaves that open. */
function isLying(judge: Judge, numeral: Numeral): boolean | undefined {
  const printed = printedOf(numeral);
  if (!printed || !judge.allows(numeral, printed)) return true;
  // A number that says nothing, such as a sum without a run, is no truer than the next.
  const next = numeral.meanings[(numeral.meanings.indexOf(printed) + 1) % numeral.meanings.length];
  return judge.isFinished && !judge.allows(numeral, next) ? false : undefined;
}

function check(judge: Judge, board: Board, numerals: readonly Numeral[], report: Report): void {
  const facts = numerals.map((numeral) => ({ numeral, lines: linesOf(board, numeral), lies: isLying(judge, numeral) }));
  const liars = facts.filter(({ lies }) => lies);
  for (const { numeral } of liars) {
    const truths = [judge.guess(numeral) ?? [], numeral.meanings].flat();
    if (!truths.some((meaning) => judge.allows(numeral, meaning)))
      report([numeral.placed], 'no number would be true here');
  }
  const lines = facts.map((fact) => fact.lines);
  const unsettled = new Set<string>();
  let isBroken = false;
  for (const line of new Set(lines.flat())) {
    const own = facts.filter((fact) => fact.lines.includes(line));
    const lying = own.filter(({ lies }) => lies).map(({ numeral }) => numeral.placed);
    const isTrue = own.every(({ lies }) => lies === false);
    if (lying.length > 1) report(lying, `these clues in ${line} are all false`);
    else if (isTrue)
      report(
        own.map(({ numeral }) => numeral.placed),
        `no clue in ${line} is false`,
      );
    else if (lying.length === 0) unsettled.add(line);
    isBroken ||= lying.length > 1 || isTrue;
  }
  const [rows, columns] = [0, 1].map(
    (axis) => new Set(lines.map((pair) => pair[axis]).filter((line) => unsettled.has(line))),
  );
  const open = facts.filter((fact) => fact.lies === undefined && columns.has(fact.lines[1]));
  const columnsOf = (row: string): string[] => open.flatMap((fact) => (fact.lines[0] === row ? fact.lines[1] : []));
  if (!isBroken && (rows.size !== columns.size || matching(rows, columnsOf).size < rows.size))
    report([], 'the lines that have no false clue yet cannot each get one');
}

/** The texts that differ from a true one in one number, by a little. */
function liesAbout(token: Disguise, truth: string): string[] {
  const plain = token.hides.token;
  const numbers = numbersIn(plain, truth);
  const total = (text: string): number => numbersIn(plain, text).reduce((sum, number) => sum + number, 0);
  if (plain.numerals === 'digits')
    return valuesOf(plain, 9).filter((text) => text !== truth && Math.abs(total(text) - total(truth)) < BOLDEST_LIE);
  return numbers.flatMap((number, index) =>
    Array.from({ length: 2 * BOLDEST_LIE + 1 }, (_, step) => number + step - BOLDEST_LIE)
      .filter((lie) => lie !== number && lie >= 0)
      .flatMap((lie) => spell([plain], filled(truth.split(numeralsOf(plain)), numbers.with(index, lie))) ?? []),
  );
}

/** Picks the liars among the slots that can have a number. Those that lie already go on doing so, and a line without one gets no number. */
function printer({ board, texts, tokens, truthsAt }: Setting): Printer {
  const candidates = tokens.flatMap((token) =>
    board.slots.all().flatMap((slot) => {
      const ground = board.textAt(slot);
      const wanted = token.ground ?? (token.solid ? '#' : '.');
      const suits =
        blocksOf(token).includes(board.slots.blockOf(slot)) &&
        (/\d/.test(ground) || (typeof wanted === 'string' ? wanted === ground : wanted(ground)));
      const truths = suits ? truthsAt(token, slot).filter((truth) => /\d/.test(truth)) : [];
      const lies = /\d/.test(texts[slot]) && !truths.includes(texts[slot]);
      const isFixed = /\d/.test(ground) && !lies;
      return truths.length === 0 || isFixed ? [] : { slot, truths, lies, lines: linesAt(board, slot, token) };
    }),
  );
  // No generator's chance reaches here, so the answer itself is the seed.
  const seed = [...JSON.stringify(candidates.map(({ truths }) => truths))].reduce(
    (sum, letter) => (31 * sum + letter.charCodeAt(0)) % 2 ** 31,
    0,
  );
  const ranked = new Random(seed).shuffled(candidates).sort((one, other) => Number(other.lies) - Number(one.lies));
  // The last to choose has its way, so the rows that have a liar already come last.
  const rows = [...new Set(ranked.map(({ lines }) => lines[0]))].reverse();
  const chosen = matching(rows, (row) => ranked.flatMap(({ lines }) => (lines[0] === row ? lines[1] : [])));
  const liars = new Set(
    [...chosen].map(([row, column]) => ranked.find(({ lines }) => lines[0] === row && lines[1] === column)?.slot),
  );
  const withLiar = new Set([...chosen].flat());
  return (token, slot) => {
    if (!linesAt(board, slot, token).every((line) => withLiar.has(line))) return [];
    const truths = truthsAt(token, slot);
    return liars.has(slot) ? truths.flatMap((truth) => liesAbout(token, truth)) : truths;
  };
}

const TWIST = numberTwist({
  name: 'liars',
  phrase: 'one liar in each line',
  style: { means: 'one in each line is false' },
  says,
  choose,
  meaningsOf,
  constrain(model, board, { numerals, means }, isPlanting) {
    const lies = numerals.map((numeral) => {
      const printed = printedOf(numeral);
      const literal = printed ? not(means(numeral, printed)) : model.always;
      if (printed && numeral.token.site !== 'margin')
        model.remark({ literal, cell: numeral.placed.cell, yes: is('a liar'), no: is('truthful') });
      return literal;
    });
    const byNumeral = numerals.map((numeral) => linesOf(board, numeral));
    for (const line of new Set(byNumeral.flat())) {
      const literals = lies.filter((_, index) => byNumeral[index].includes(line));
      model.from({ idea: `the one liar in ${shownLine(board, numerals, line)}` }, () => {
        model.atMost(1, literals);
        if (!isPlanting) model.clause(literals);
      });
    }
  },
  check,
  printer,
  // A clue that is alone in its line is known for a liar at a glance.
  cluesLacking(board, numerals) {
    const lines = numerals.flatMap((numeral) => [...new Set(linesOf(board, numeral))]);
    return lines.filter((line) => lines.indexOf(line) === lines.lastIndexOf(line)).length;
  },
});

export const liars = ruleKind('liars', {}, () => ({
  ...TWIST,
  rewrite(rules): Rule[] {
    const others = rules.filter(({ name }) => name !== 'liars');
    const numbered = others.filter(({ tokens, rewrite }) => tokens || rewrite);
    // Slitherlink has a rule of its own for this, whose generator knows where a solver can begin.
    if (numbered.length !== 1 || numbered[0].name !== 'side-counts' || !numbered[0].parameters)
      return TWIST.rewrite?.(rules) ?? [];
    return others.map((rule) => (rule === numbered[0] ? liarSideCounts() : rule));
  },
}));
