import type { RuleKind } from '../core/rule-kind.ts';
import * as kinds from './index.ts';

/** Each kind of rule by its name, in alphabetical order. */
export const CATALOGUE: ReadonlyMap<string, RuleKind> = new Map(
  (Object.values(kinds) as RuleKind[]).map((kind) => [kind.id, kind]),
);
