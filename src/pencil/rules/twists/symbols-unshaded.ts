import { RuleError } from '../../../base/errors.ts';
import { listed } from '../../../base/words.ts';
import { not } from '../../core/builder.ts';
import type { Rule } from '../../core/rule.ts';
import { ruleKind } from '../../core/rule-kind.ts';

const NAME = 'symbols-unshaded';
const SYMBOLS = { stars: 'star', bulbs: 'bulb', tents: 'tent' } as const;
type Symbols = keyof typeof SYMBOLS;
const ALL = Object.keys(SYMBOLS) as Symbols[];

function wordsOf(layers: readonly Symbols[]): string {
  const names = layers.map((layer) => SYMBOLS[layer]);
  return `No ${listed(names, 'or')} stands on a shaded cell.`;
}

function forLayersOf(rules: readonly Rule[]): Rule[] {
  const used = rules.flatMap(({ uses }) => uses);
  const layers = ALL.filter((layer) => used.includes(layer));
  if (layers.length === 0 || !used.includes('shaded'))
    throw new RuleError(`${NAME} needs a type with shading and also stars, bulbs or tents; join two, or leave it out`);
  const forLayers = (self: Rule): Rule => ({
    ...self,
    says: wordsOf(layers),
    uses: ['shaded', ...layers],
    rewrite: undefined,
    constrain(model, board) {
      for (const layer of layers)
        for (const cell of board.cells()) model.clause([not(model.shaded[cell]), not(model[layer][cell])]);
    },
    check(answer, board, report) {
      for (const cell of board.cells())
        if (answer.shaded[cell] && layers.some((layer) => answer[layer][cell])) report([cell]);
    },
  });
  return rules.map((rule) => (rule.name === NAME ? forLayers(rule) : rule));
}

export const symbolsUnshaded = ruleKind(NAME, {}, () => ({
  says: wordsOf(ALL),
  phrase: 'no symbol on shading',
  uses: [],
  constrain() {},
  check() {},
  rewrite: forLayersOf,
}));
