// What the editor's page shows of a draft.
import { InputError } from '../../base/errors.ts';
import type { Editing } from '../../core/abilities.ts';
import { type Brush, type Editor, hasOpenPlaces } from '../../core/play/editor.ts';
import { SYMMETRIES, type SymmetryName, suits } from '../../core/play/symmetry.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { fullNameOf } from '../../core/variants.ts';
import type { Picture } from '../../picture/picture.ts';
import { editingOf } from '../../workshop/abilities/editing.ts';
import { rulesOf } from '../../workshop/presentation.ts';
import { type Box, type Scene, sampleOf, sceneOf } from './scene.ts';
import { boxOfArea, wholeOf } from './selecting.ts';
import { type Problem, problemOf } from './serve.ts';
import type { Workbench } from './workbench.ts';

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

export function screenOf(bench: Workbench, text: string): EditScreen {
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
