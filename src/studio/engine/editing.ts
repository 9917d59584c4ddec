import { InputError } from '../../base/errors.ts';
import type { Editing } from '../../core/abilities.ts';
import { type Brush, type Editor, hasOpenPlaces, type Revision } from '../../core/play/editor.ts';
import { SYMMETRIES, type SymmetryName, suits } from '../../core/play/symmetry.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { fullNameOf } from '../../core/variants.ts';
import type { Picture } from '../../picture/picture.ts';
import { Frame } from '../../picture/vector/frame.ts';
import { editingOf } from '../../workshop/abilities/editing.ts';
import { revised } from '../../workshop/drafts.ts';
import { rulesOf } from '../../workshop/presentation.ts';
import { requireRoomForSize } from './asked-size.ts';
import { joined } from './joining-keys.ts';
import { type Act, type Box, gestureOf, type Scene, sampleOf, sceneOf } from './scene.ts';
import {
  areaOn,
  boxOfArea,
  type Rearrangement,
  rearranged,
  type Selected,
  type Selection,
  wholeOf,
} from './selecting.ts';
import { type Problem, problemOf } from './serve.ts';
import type { Workbench } from './workbench.ts';

const BLANK_SIZE = '6x6';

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

export interface Setting {
  readonly name: string;
  readonly value: string;
  readonly means: string;
  readonly looks?: string;
  readonly words?: readonly string[];
}

export interface EditorView {
  readonly typeTitle: string;
  /** Whether a route can be played and recorded as the intended one. */
  readonly takesIntended: boolean;
  readonly fillsTo: Editing['fillsTo'];
  readonly difficulties: Editing['difficulties'];
  readonly scene: Scene;
  readonly beside: readonly Scene[];
  readonly brushes: readonly (Omit<Brush, 'figures'> & { readonly scene?: Scene })[];
  readonly settings: readonly Setting[];
  readonly rules: readonly string[];
  readonly looks?: string;
  readonly typedOn?: Editor['typedOn'];
  readonly size?: string;
  readonly isTemplate: boolean;
  readonly canFill: boolean;
  readonly canClear: boolean;
  readonly hasTraps: boolean;
  readonly hasForced: boolean;
  /** The type with its changes, where rules can be added and dropped. */
  readonly variant?: string;
  /** Those that suit the board. */
  readonly symmetries: readonly SymmetryName[];
  readonly canSelect: boolean;
  /** Round its cells, without the margins. */
  readonly cellsBox: Box;
}

export interface EditScreen {
  /** Absent where the text has no board. */
  readonly editorView?: EditorView;
  readonly problem?: Problem;
  readonly warnings: readonly string[];
  /** Why the last alteration was not made. */
  readonly refusal?: string;
  /** What it dropped or moved on the way. */
  readonly notice?: string;
  readonly selected?: { readonly box: Box; readonly isCopy: boolean };
}

function settingsOf({ type, keys }: Puzzle): Setting[] {
  const typeSettings = Object.entries(type.keys).flatMap(([name, key]): Setting[] => {
    if (key.layout !== 'value' || /^(also|shape|locked|marked)$/.test(name)) return [];
    const usual = key.fallback === undefined ? undefined : key.write(key.fallback);
    return [
      {
        name,
        value: keys[name] ?? (key.words ? (usual ?? key.words[0]) : ''),
        means: key.means,
        looks: usual || key.looks,
        words: key.words,
      },
    ];
  });
  const common = ['title', 'author'].map((name) => ({ name, value: keys[name] ?? '', means: '' }));
  return [...common, ...typeSettings];
}

/** Most moves of a pointer change nothing, and an editor keeps its picture. */
const scenes = new WeakMap<Picture, Scene>();

function show(bench: Workbench, text: string): EditScreen {
  try {
    const { puzzle, problem, warnings } = bench.draft(text);
    const { picture, brushes, looks, typedOn, size, opened, cleared, drawsTwins, moved } = bench.editor(text);
    const isTemplate = hasOpenPlaces(puzzle);
    const scene = scenes.get(picture) ?? sceneOf(picture);
    scenes.set(picture, scene);
    // One mark of each look is enough for the palette to draw its tokens as the board does. A text has no look of its own.
    const figured = picture.marks.filter(({ shape }) => shape !== 'text');
    const cast = {
      ...picture,
      marks: [...new Map(figured.map((mark) => [JSON.stringify({ ...mark, at: 0, to: 0 }), mark])).values()],
    };
    const editorView = {
      typeTitle: puzzle.type.title,
      takesIntended: 'intended' in puzzle.type.keys,
      fillsTo: editingOf(puzzle.type).fillsTo,
      difficulties: editingOf(puzzle.type).difficulties,
      scene,
      beside: picture.beside?.map((sidePicture) => sceneOf(sidePicture)) ?? [],
      brushes: brushes.map(({ figures = [], ...rest }) => ({
        ...rest,
        scene: figures.length > 0 ? sampleOf(figures, cast) : undefined,
      })),
      settings: settingsOf(puzzle),
      rules: problem ? puzzle.type.rules : rulesOf(puzzle),
      looks,
      typedOn,
      size,
      isTemplate,
      canFill: opened !== undefined,
      canClear: cleared !== undefined,
      symmetries: drawsTwins ? (Object.keys(SYMMETRIES) as SymmetryName[]).filter((name) => suits(name, puzzle)) : [],
      hasForced: editingOf(puzzle.type).showsForced ?? false,
      variant: bench.registry.composers[puzzle.type.family] && fullNameOf(puzzle.type),
      canSelect: moved !== undefined,
      cellsBox: boxOfArea(wholeOf(puzzle), picture),
      hasTraps: editingOf(puzzle.type).showsTraps?.(puzzle.type) ?? false,
    };
    return { editorView, warnings, problem: problem && !isTemplate ? problemOf(problem) : undefined };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { warnings: [], problem: problemOf(error) };
  }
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

type Altered = Selected & Pick<Revision, 'notices'>;

function altered(bench: Workbench, text: string, alteration: Alteration, holding: Holding = {}): Altered {
  const { symmetry = 'none', selection } = holding;
  if (alteration.kind === 'rearrange') return rearranged(bench, { text, selection }, alteration);
  const revision = revisionFor(bench, text, alteration, symmetry);
  const after = revision ? revised(text, bench.draft(text), revision, bench.registry) : text;
  return { text: after, selection, notices: revision?.notices };
}

export interface Edited {
  readonly state: string;
  readonly screen: EditScreen;
  readonly selection?: Selection;
}

function edited(bench: Workbench, { text, selection, notices = [] }: Altered, refusal?: string): Edited {
  const notice = notices.length > 0 ? `${notices.join(' ')} Undo takes this back.` : undefined;
  const screen = { ...show(bench, text), ...(refusal && { refusal }), ...(notice && { notice }) };
  const area = screen.editorView?.canSelect && areaOn(selection, bench.draft(text).puzzle);
  if (!area) return { state: text, screen };
  const isCopy = selection?.lifted?.kind === 'copy' && selection.lifted.after === text;
  return {
    state: text,
    screen: { ...screen, selected: { box: boxOfArea(area, bench.editor(text).picture), isCopy } },
    selection,
  };
}

/** For a type that has no example to clear. Its editor then gives the board its size. */
function smallestDraft({ name, keys }: Puzzle['type']): string {
  if (keys.regions) return `type: ${name}\nregions:\na a\na a\n${keys.grid ? 'grid:\n. .\n. .\n' : ''}`;
  if (keys.corners) return `type: ${name}\ncorners:\n${'. . .\n'.repeat(3)}`;
  if (!keys.grid && !keys.lattice) return `type: ${name}\nsize: 2x2\n`;
  return `type: ${name}\n${keys.grid ? 'grid:\n_ _\n_ _' : 'lattice:\n_ . _\n. . .\n_ . _'}\n`;
}

export const editing = (bench: Workbench) => ({
  /** A draft with no clues, and with the size and keys of the type's example if it has one. */
  blank(name: string, example?: string): string {
    const alter = (text: string, alteration: Alteration): string => altered(bench, text, alteration).text;
    const full = example
      ? example.replace(/^(\/\/|(title|author|source|generated|notes|instructions|also):).*\n/gm, '')
      : alter(smallestDraft(bench.registry.require(name)), { kind: 'resize', size: BLANK_SIZE });
    const cleared = alter(full, { kind: 'clear' });
    if (example) return cleared;
    const { picture, brushes } = bench.editor(cleared);
    const frame = new Frame(picture);
    const corners = { Start: [1, 1], Finish: [2 * picture.rows - 1, 2 * picture.columns - 1] } as const;
    return Object.entries(corners)
      .filter(([tool]) => brushes.some((brush) => brush.name === tool))
      .reduce(
        (text, [tool, place]) =>
          alter(text, { kind: 'stroke', tool, spots: [frame.locate(place)], isSecondary: false, isEnded: true }),
        cleared,
      );
  },

  edit(before: string, alteration?: Alteration, holding: Holding = {}): Edited {
    const unchanged = { text: before, selection: holding.selection };
    try {
      const after = alteration ? altered(bench, before, alteration, holding) : unchanged;
      // A change that leaves nothing to draw is refused, since only the text could undo it.
      if (after.text !== before) bench.editor(after.text);
      return edited(bench, after);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return edited(bench, unchanged, error.message);
    }
  },
});
