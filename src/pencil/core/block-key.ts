// How the block of some tokens is laid out in a puzzle file.
import type { Key } from '../../core/keys.ts';
import { symbolToken, type Token } from '../../core/token.ts';

/** What a lattice shows at a corner that has no clue. */
export const BARE_CORNER = '+';
const CORNER = symbolToken(BARE_CORNER, 'a corner');
const MARGIN_MEANINGS: Readonly<Record<string, string>> = {
  top: 'the clue above each column',
  bottom: 'the clue below each column',
  left: 'the clue to the left of each row, from the top',
  right: 'the clue to the right of each row, from the top',
};

export function keyOfBlock(block: string, tokens: readonly Token[], required = false): Key {
  const { site = 'cell' } = tokens[0] ?? {};
  if (site === 'corner') return { layout: 'grid', spans: 'corners', means: 'the clues on corners', tokens, required };
  if (site === 'side') return { layout: 'lattice', means: 'the clues on sides', nodes: [CORNER], edges: tokens };
  if (site === 'dot') {
    const means = 'the clues in cells, on sides and on corners';
    return { layout: 'lattice', means, nodes: [CORNER, ...tokens], edges: tokens, faces: tokens };
  }
  if (site === 'cells') {
    const [{ group, means }] = tokens;
    const row = group?.shape === 'line' ? means : 'a clue and then its cells';
    return { layout: 'groups', means: `${row}, in each row`, tokens, group };
  }
  if (site !== 'margin') return { layout: 'grid', means: 'the clues', tokens, required };
  const along = block === 'top' || block === 'bottom' ? 'columns' : 'rows';
  return { layout: 'margin', along, means: MARGIN_MEANINGS[block], tokens };
}
