import { RuleError } from '../../base/errors.ts';
import { listed, withArticle } from '../../base/words.ts';
import type { Rule } from '../core/rule.ts';
import { type SymbolLayer, symbolAt } from '../layers/named-symbols.ts';
import { type AnswerKey, markedDigits } from './answer-keys.ts';

const LARGEST_DIGIT = 9;

/** The key of marked lines for the rule that `defineSymbols` gave, with a digit for each symbol. */
export function markedSymbols(rule: Rule): AnswerKey {
  const names = (rule.owns as Partial<SymbolLayer> | undefined)?.symbols?.map(({ name }) => name);
  if (!names) throw new RuleError('markedSymbols takes the rule that defineSymbols gives');
  if (names.length > LARGEST_DIGIT) throw new RuleError(`markedSymbols has digits for only ${LARGEST_DIGIT} symbols`);
  const digits = names.map((name, index) => `${index + 1} for ${withArticle(name)}`);
  return markedDigits('symbols', listed([...digits, '0 for any other cell']), names.length, (answer, cell) => {
    const name = symbolAt(answer, cell);
    return name === undefined ? undefined : names.indexOf(name) + 1;
  });
}
