// Playing where layers share their places. Each tool works on the marks of its own layer, as if that were the only one.
import type { Gesture } from '../../core/play/game.ts';
import type { Layer, PencilMark } from '../core/layer.ts';
import { candidatesIn } from './numbers.ts';
import { Pencil, toolsOfLayer } from './pencil.ts';
import { AID_BORDER, isNote, Page, type Position, placeOfKey } from './position.ts';

function isMarkOf(layer: Layer, mark: PencilMark, page: Page): boolean {
  if (layer === page.numbers && candidatesIn(mark).length > 0) return true;
  return layer.pencil.valueOf(mark, page.board) !== undefined || (mark === AID_BORDER && layer === page.numbers);
}

/** Drafts of version 0.1.0 have one mark for each place, whichever layer it belongs to. */
export function sortedByLayer(page: Page, position: Position): Position {
  if (page.overlays.length === 0) return position;
  const entries = Object.entries(position).map(([key, mark]) => {
    if (key.includes(' ') || isNote(mark)) return [key, mark];
    const layer = page.ruleSet.shown.find((shown) => isMarkOf(shown, mark, page));
    return [layer ? page.keyOf(layer, placeOfKey(key)) : key, mark];
  });
  return Object.fromEntries(entries);
}

function overlayOf(page: Page, gesture: Gesture): Layer | undefined {
  if (gesture.kind === 'choose') return undefined;
  const isTyped = gesture.kind === 'type' && (gesture.text !== '' || gesture.tool === undefined);
  return page.overlays.find((layer) =>
    isTyped ? layer === page.numbers : toolsOfLayer(page, layer).some(({ name }) => name === gesture.tool),
  );
}

export function applyGesture(page: Page, position: Position, gesture: Gesture): Position {
  const { board, ruleSet, overlays } = page;
  const overlay = overlayOf(page, gesture);
  const layers = overlay ? [overlay] : ruleSet.shown.filter((layer) => !overlays.includes(layer));
  const pencil = new Pencil(new Page(board, ruleSet, layers));
  if (!overlay) return pencil.apply(position, gesture);
  const isOwn = ([key]: [string, PencilMark]): boolean => key === page.keyOf(overlay, placeOfKey(key));
  const entries = Object.entries(position);
  const before = Object.fromEntries(entries.filter(isOwn).map(([key, mark]) => [String(placeOfKey(key)), mark]));
  const after = Object.entries(pencil.apply(before, gesture)).map(([place, mark]) => [
    page.keyOf(overlay, place),
    mark,
  ]);
  return Object.fromEntries([...entries.filter((entry) => !isOwn(entry)), ...after]);
}
