// What each act of a setter does to the text of a draft.
import type { Revision } from '../../core/play/editor.ts';
import { SYMMETRIES, type SymmetryName, suits } from '../../core/play/symmetry.ts';
import { Frame } from '../../picture/vector/frame.ts';
import { revised } from '../../workshop/drafts.ts';
import { requireRoomForSize } from './asked-size.ts';
import { joined } from './joining-keys.ts';
import { type Act, gestureOf } from './scene.ts';
import { type Rearrangement, rearranged, type Selected, type Selection } from './selecting.ts';
import type { Workbench } from './workbench.ts';

export type Alteration =
  | Act
  | Rearrangement
  | { readonly kind: 'resize'; readonly size: string }
  | { readonly kind: 'set'; readonly keys: Revision['keys'] }
  | { readonly kind: 'clear' };

/** What the setter has in hand, beside a brush. */
export interface Holding {
  readonly symmetry?: SymmetryName;
  readonly selection?: Selection;
}

function revisionFor(
  bench: Workbench,
  text: string,
  alteration: Exclude<Alteration, Rearrangement>,
  symmetry: SymmetryName,
): Revision | undefined {
  const editor = bench.editor(text);
  if (alteration.kind === 'set') return editor.rekeyed?.(alteration.keys) ?? { keys: alteration.keys };
  if (alteration.kind === 'resize') {
    requireRoomForSize(alteration.size, bench.draft(text).puzzle.type);
    return editor.resized?.(alteration.size);
  }
  if (alteration.kind === 'clear') return editor.cleared?.();
  const twins = suits(symmetry, bench.draft(text).puzzle) ? SYMMETRIES[symmetry] : [];
  const gesture = gestureOf(alteration, new Frame(editor.picture));
  return gesture && editor.apply(gesture.kind === 'type' ? joined(gesture, editor) : gesture, twins);
}

export type Altered = Selected & Pick<Revision, 'notices'>;

export function altered(bench: Workbench, text: string, alteration: Alteration, holding: Holding = {}): Altered {
  const { symmetry = 'none', selection } = holding;
  if (alteration.kind === 'rearrange') return rearranged(bench, { text, selection }, alteration);
  const revision = revisionFor(bench, text, alteration, symmetry);
  const after = revision ? revised(text, bench.draft(text), revision, bench.registry) : text;
  return { text: after, selection, notices: revision?.notices };
}
