// The editor's requests: a draft to start from, and each change with the screen that follows it.
import { InputError } from '../../base/errors.ts';
import { type Alteration, type Altered, altered, type Holding } from './altering.ts';
import { blankDraft } from './blank.ts';
import { type EditScreen, screenOf } from './editor-view.ts';
import { areaOn, boxOfArea, type Selection } from './selecting.ts';
import type { Workbench } from './workbench.ts';

export interface Edited {
  readonly state: string;
  readonly screen: EditScreen;
  readonly selection?: Selection;
}

function edited(bench: Workbench, { text, selection, notices = [] }: Altered, refusal?: string): Edited {
  const notice = notices.length > 0 ? `${notices.join(' ')} Undo takes this back.` : undefined;
  const screen = { ...screenOf(bench, text), ...(refusal && { refusal }), ...(notice && { notice }) };
  const area = screen.editorView?.canSelect && areaOn(selection, bench.draft(text).puzzle);
  if (!area) return { state: text, screen };
  const isCopy = selection?.lifted?.kind === 'copy' && selection.lifted.after === text;
  return {
    state: text,
    screen: { ...screen, selected: { box: boxOfArea(area, bench.editor(text).picture), isCopy } },
    selection,
  };
}

export const editing = (bench: Workbench) => ({
  blank: (name: string, example?: string): string => blankDraft(bench, name, example),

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
