import type { Composing } from '../../../core/abilities.ts';
import { walkTypeOf } from '../type.ts';
import { CONDITIONS } from '../variants/catalogue.ts';
import { composeWalk } from '../variants/compose.ts';
import type { WalkCondition } from '../variants/condition.ts';

export const composing: Composing<WalkCondition> = {
  family: 'walk',
  kinds: CONDITIONS,
  isRule: (value) => 'allows' in value && typeof value.allows === 'function',
  rulesOf(type) {
    const walk = walkTypeOf({ type });
    return walk.kind === 'moves' ? walk.rule.conditions : [];
  },
  factsOf: ({ overlays = [] }) => ({
    clues: overlays.map(({ name, key }) => ({
      looks: key.layout === 'value' ? key.looks : key.tokens[0].looks,
      means: key.means,
      blocks: [name],
    })),
    keys: [],
    needs: [],
    techniques: [],
  }),
  switchedOn: (rule) => rule,
  compose: (parts, rules) =>
    composeWalk(
      parts.map((type) => walkTypeOf({ type })),
      rules,
    ),
};
