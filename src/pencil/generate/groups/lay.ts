import type { Candidate, PencilContext } from '../context.ts';
import { deriveClues } from '../derive-clues.ts';
import { Caging } from './cages.ts';
import { Ungrouped } from './groups.ts';
import { layLines } from './lines.ts';

/**
 * The candidate with the lines and cages that its tokens ask for. Cages aim at a puzzle with so many steps of its difficulty.
 * Without `steps` they are only true, and nothing is solved. Undefined if no clues can be written on them.
 */
export function withGroupsLaid(context: PencilContext, candidate: Candidate, steps?: number): Candidate | undefined {
  const { toLay } = context;
  if (toLay.length === 0) return candidate;
  const ungrouped = new Ungrouped(context, candidate);
  const groups = layLines(
    ungrouped,
    toLay.filter(({ group }) => group?.shape === 'line'),
  );
  // Letters or lies have to agree with one another, so such clues are written only once all groups lie.
  const isTwisted = toLay.some(({ hides }) => hides);
  let base = candidate;
  for (const token of toLay.filter(({ group }) => group?.shape === 'cage')) {
    const [cages, beside] = new Caging(ungrouped, token, groups).lay(isTwisted ? undefined : steps);
    groups.push(...cages);
    base = beside;
  }
  const laid = ungrouped.with(groups, base);
  if (!isTwisted) return laid;
  const { laidIn } = laid;
  const isHidden = (slot: number): boolean =>
    slot >= laidIn.sheet.size && laidIn.sheet.slots.tokensAt(slot).some(({ hides }) => hides);
  const clues = laid.clues.map((text, slot) => (isHidden(slot) && laidIn.isOpen(slot) ? laid.ground[slot] : text));
  return deriveClues(laidIn, { ...laid, clues });
}
