// A setter's condition on a type that it was not written for.
import { RuleError } from '../../../base/errors.ts';
import { listed } from '../../../base/words.ts';
import type { State, WalkRule } from '../rule.ts';
import { facing } from './bearings.ts';
import type { WalkCondition } from './condition.ts';

/** It gets a `heading` on any type. Any other field that the type lacks is an error, since `undefined` would pass unseen. */
export function borrowed(condition: WalkCondition, { name: type, fields, conditions }: WalkRule): WalkCondition {
  const isKeptByKey = conditions.some(({ needs, switchedBy }) => needs === 'heading' && switchedBy);
  const hasHeading = 'heading' in fields && !isKeptByKey;
  const known = [...new Set(['cell', 'via', 'label', 'heading', ...Object.keys(fields)])];
  const guard: ProxyHandler<State> = {
    get(state, field) {
      if (field === 'heading' && !hasHeading) return state[facing.name];
      if (field in state || typeof field === 'symbol' || known.includes(field)) return Reflect.get(state, field);
      throw new RuleError(`${condition.name} reads "${field}", but a state of ${type} has only ${listed(known)}`);
    },
  };
  return {
    name: condition.name,
    says: condition.says,
    memories: hasHeading ? [] : [facing],
    allows: (from, to, maze) => condition.allows(new Proxy(from, guard), new Proxy(to, guard), maze),
  };
}
