// Clause learning cannot add counts up, so what follows from many of them together is worked out for it.
import { type Literal, not } from './literal.ts';

/** No more than `most` of the literals hold. */
export interface Limit {
  readonly most: number;
  readonly literals: readonly Literal[];
}

/**
 * A limit on the whole board, less what limits on parts of it use up. Where few of some literals may hold, many of their
 * opposites do, and those count against the whole. `value` has, by literal, what is certain.
 */
export function remainderOf(whole: Limit, parts: readonly Limit[], value: Int8Array): Limit {
  const open = ({ most, literals }: Limit): Limit => ({
    most: most - literals.filter((literal) => value[literal] > 0).length,
    literals: literals.filter((literal) => value[literal] === 0),
  });
  const usedBy = ({ most, literals }: Limit): number => literals.length - most;
  let { most, literals } = open(whole);
  const left = new Set(literals);
  for (const part of parts.map(open).sort((one, other) => usedBy(other) - usedBy(one))) {
    const opposites = new Set(part.literals.map(not));
    const fits = opposites.size === part.literals.length && [...opposites].every((literal) => left.has(literal));
    if (!fits || usedBy(part) <= 0) continue;
    for (const literal of opposites) left.delete(literal);
    most -= usedBy(part);
  }
  return { most, literals: [...left] };
}
