import type { Candidate, PencilContext } from '../context.ts';
import { Caging } from './cages.ts';
import { Ungrouped } from './groups.ts';
import { layLines } from './lines.ts';

/**
 * The candidate with the lines and cages that its tokens ask for. Cages aim at a puzzle with so many steps of its difficulty.
 * Without `steps` they are only true, and nothing is solved.
 */
export function withGroupsLaid(context: PencilContext, candidate: Candidate, steps?: number): Candidate {
  const { toLay } = context;
  if (toLay.length === 0) return candidate;
  const ungrouped = new Ungrouped(context, candidate);
  const groups = layLines(
    ungrouped,
    toLay.filter(({ group }) => group?.shape === 'line'),
  );
  let base = candidate;
  for (const token of toLay.filter(({ group }) => group?.shape === 'cage')) {
    const [cages, beside] = new Caging(ungrouped, token, groups).lay(steps);
    groups.push(...cages);
    base = beside;
  }
  return ungrouped.with(groups, base);
}
