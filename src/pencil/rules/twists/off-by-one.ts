import { readClue } from '../../../core/token.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { is } from '../../core/value.ts';
import { filled, numeralsOf } from './disguise.ts';
import { numberTwist, type Printer, type Setting } from './number-twist.ts';
import { type Meaning, type Numeral, numbersIn, ordersOf } from './numerals.ts';

/** A long list has too many ways to be off for all to be offered. */
const MOST_FORMS = 64;

function meaningsOf({ symbols, meanings }: Numeral): Meaning[] {
  const isOff = (order: readonly number[]): boolean =>
    order.every((number, index) => Math.abs(number - Number(symbols[index])) === 1);
  return meanings.filter(({ numbers }) => numbers.length === symbols.length && ordersOf(numbers).some(isOff));
}

const printer =
  ({ truthsAt }: Setting): Printer =>
  (token, slot) =>
    truthsAt(token, slot).flatMap((truth) => {
      const plain = token.hides.token;
      const numbers = numbersIn(plain, truth);
      const pieces = truth.split(numeralsOf(plain));
      const forms = Array.from({ length: Math.min(MOST_FORMS, 2 ** numbers.length) }, (_, signs) => {
        const off = numbers.map((number, index) =>
          number > 0 && (signs >> (index % 6)) & 1 ? number - 1 : number + 1,
        );
        return filled(pieces, plain.numerals === 'digits' ? off.sort() : off);
      });
      // A number that the genre never has can be off in only one way, which gives the true one away.
      const usual = forms.filter((text) => readClue(plain, text) !== undefined);
      return usual.length > 0 ? usual : forms;
    });

export const offByOne = ruleKind('off-by-one', {}, () =>
  numberTwist({
    name: 'off-by-one',
    phrase: 'off by one',
    style: { means: 'the number is one too high or too low', allowsAny: true },
    says: () => 'Every printed number is wrong: the true one is one higher or one lower.',
    meaningsOf,
    constrain(model, _board, { numerals, means }) {
      for (const numeral of numerals.filter(({ placed }) => placed.clue.symbols.length === 1)) {
        for (const meaning of meaningsOf(numeral)) {
          const [yes, no] = [is(`really ${meaning.numbers}`), is(`not really ${meaning.numbers}`)];
          model.remark({ literal: means(numeral, meaning), cell: numeral.placed.cell, yes, no, quiet: 'if-false' });
        }
      }
    },
    check(judge, _board, numerals, report) {
      for (const numeral of numerals) {
        if (!meaningsOf(numeral).some((meaning) => judge.allows(numeral, meaning)))
          report([numeral.placed], `${numeral.symbols.join(' ')} is not off by one here`);
      }
    },
    printer,
  }),
);
