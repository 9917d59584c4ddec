import { ruleKind } from '../../core/rule-kind.ts';

/** Without it, two rules that read the same text are refused. */
export const sharedClues = ruleKind('shared-clues', {}, () => ({
  says: 'A clue that could belong to several of these rules belongs to them all.',
  uses: [],
  constrain() {},
  check() {},
}));
