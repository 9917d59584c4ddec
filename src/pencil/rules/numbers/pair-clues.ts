// Clues between two cells that say how their numbers are related.
import { flagParameter } from '../../../core/rule-kind.ts';
import { sentences } from '../../../core/says.ts';
import type { Rule } from '../../core/rule.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { onPairs, type Relation } from './on-pairs.ts';

const dot = (tone: 'white' | 'black', holds: Relation['holds']): Relation => ({
  text: tone,
  figure: { shape: 'pearl', tone },
  called: `a ${tone} dot`,
  holds,
});

const DOTS = [
  dot('white', (one, other) => Math.abs(one - other) === 1),
  dot('black', (one, other) => one === 2 * other || other === 2 * one),
];

/** All the dots together nearly always settle a board even without its boxes, so a new puzzle need not depend on those. */
const withBoxesExcused = (rules: readonly Rule[]): Rule[] =>
  rules.map((rule) => (rule.name === 'boxes' ? { ...rule, matters: () => true } : rule));

export const kropki = ruleKind(
  'kropki',
  { options: [flagParameter('all', 'every dot that could stand is given')] },
  ({ all = false }: { all?: boolean } = {}) => ({
    says: sentences(
      'The two numbers beside a white dot differ by one. Of the two beside a black dot, one is twice the other.',
      all
        ? 'All dots are given: two numbers that share a side with no dot do neither. A 1 and a 2 may have either dot.'
        : 'Not every dot that could stand is given.',
    ),
    saysOfEmpty: 'Both cells beside a dot have a number.',
    phrase: all ? 'all Kropki dots' : 'Kropki dots',
    ...(all && { rewrite: withBoxesExcused }),
    ...onPairs({ block: 'dots', called: 'dot', means: 'a dot between two cells', relations: DOTS, areAllGiven: all }),
  }),
);

const sign = (text: string, called: string, sum: number): Relation => ({
  text,
  figure: { shape: 'text', text },
  called,
  holds: (one, other) => one + other === sum,
});

const SIGNS = [sign('X', 'an X', 10), sign('V', 'a V', 5)];

export const xv = ruleKind(
  'xv',
  { options: [flagParameter('all', 'every X and V that could stand is given')] },
  ({ all = false }: { all?: boolean } = {}) => ({
    says: sentences(
      'The two numbers beside an X add up to 10, and the two beside a V add up to 5.',
      all
        ? 'All are given: two numbers that share a side with no X or V make neither sum.'
        : 'Not every X or V that could stand is given.',
    ),
    saysOfEmpty: 'Both cells beside an X or a V have a number.',
    phrase: all ? 'all XV' : 'XV',
    ...onPairs({ block: 'xv', called: 'sign', means: 'a sum of 10 or of 5', relations: SIGNS, areAllGiven: all }),
  }),
);
