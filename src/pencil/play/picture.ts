// A board with a solver's work on it.
import type { Look, Mark, Picture } from '../../picture/picture.ts';
import type { Answer } from '../core/answer.ts';
import type { PencilMark } from '../core/layer.ts';
import { drawPencilPuzzle, type Looks } from '../core/picture.ts';
import { colourMarks, hueOfLine } from './colours.ts';
import { candidatesIn } from './numbers.ts';
import { AID_BORDER, isNote, type Page, placeOfKey } from './position.ts';
import { trialOf, type Work } from './work.ts';

function lookOfTrial(work: Work, key: string): Look | undefined {
  const trial = trialOf(work, key);
  return trial > 0 ? { trial } : undefined;
}

const isAid = (mark: PencilMark): boolean => isNote(mark) || mark === AID_BORDER || candidatesIn(mark).length > 0;

/** The marks that are no part of an answer. */
function noteMarks({ numbers }: Page, work: Work): Mark[] {
  const hasAids = numbers?.pencil.fillFromBorders !== undefined;
  const notes = Object.keys(work.marks).filter((key) => isAid(work.marks[key]));
  return notes.flatMap((key): Mark[] => {
    const mark = work.marks[key];
    const at = placeOfKey(key);
    const look = lookOfTrial(work, key);
    const texts = candidatesIn(mark).map((number) => numbers?.pencil.alphabet?.[number - 1] ?? String(number));
    if (texts.length > 0) return [{ shape: 'candidates', texts, at, ...look }];
    // The notes of two layers may stand in one cell.
    if (mark === 'cross' || mark === 'dot') return [{ shape: key === String(at) ? mark : 'cross', at, ...look }];
    return hasAids && mark === AID_BORDER ? [{ shape: 'edge', at, ...look }] : [];
  });
}

/** `satisfied` has the slots of the clues to dim. */
export function pictureOf(page: Page, work: Work, answer: Answer, satisfied?: ReadonlySet<number>): Picture {
  const { board, ruleSet } = page;
  const isPlain = work.trials.length === 0 && Object.keys(work.colours).length === 0;
  const looks: Looks = {
    ofClue: (slot) => (satisfied?.has(slot) ? { isDimmed: true } : undefined),
    ofMark(layer, place) {
      if (isPlain) return undefined;
      const hue = hueOfLine(work.colours, layer, place);
      return { ...lookOfTrial(work, page.keyOf(layer, place)), ...(hue && { hue }) };
    },
  };
  const shown = Object.entries(answer).filter(([name]) => ruleSet.shown.some((layer) => layer.name === name));
  const drawn = drawPencilPuzzle(ruleSet, board, Object.fromEntries(shown), looks);
  const beneath = ruleSet.rules.flatMap((rule) => rule.showInPlay?.(answer, board) ?? []);
  return { ...drawn, marks: [...beneath, ...drawn.marks, ...noteMarks(page, work), ...colourMarks(page, work)] };
}
