// What belongs to a whole row or column goes with a selection only if that holds the whole line, before and after.
import { InputError } from '../../base/errors.ts';
import type { Size } from '../../base/grid.ts';
import { type Revision, turnedClue } from '../../core/play/editor.ts';
import type { Motion } from '../../core/play/motion.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { EMPTY, LIST_SIGN } from '../../core/token.ts';
import type { Place } from '../../picture/picture.ts';
import { namePlace } from '../core/places.ts';
import type { RuleSet } from '../core/rule-set.ts';
import { MARGINS, Slots } from '../core/slots.ts';

export function cannotTurn(text: string, place: Place, size: Size): never {
  throw new InputError(`the ${text} at ${namePlace(place, size)} cannot be turned or mirrored that way`);
}

const isBesideRow = ([row]: Place, { rows }: Size): boolean => row > 0 && row < 2 * rows;

/** For the line that a place in a margin stands beside. */
function takesLine(motion: Motion, place: Place, size: Size): boolean {
  const isRow = isBesideRow(place, size);
  const ends: Place[] = isRow
    ? [
        [place[0], 0],
        [place[0], 2 * size.columns],
      ]
    : [
        [0, place[1]],
        [2 * size.rows, place[1]],
      ];
  const along = isRow === motion.turn.swaps ? 'rows' : 'columns';
  return ends.every((end) => motion.lifts(end)) && motion.to[along] === motion.size[along];
}

const otherEnd = (place: Place, size: Size): Place =>
  isBesideRow(place, size) ? [place[0], 2 * size.columns - place[1]] : [2 * size.rows - place[0], place[1]];

export function movedMargins(ruleSet: RuleSet, draft: Puzzle, motion: Motion): Revision['blocks'] {
  const tokens = new Map([...ruleSet.tokensByBlock].filter(([name]) => MARGINS.some((margin) => margin === name)));
  const [before, after] = [draft, motion.size].map((size) => new Slots(size, tokens, {}));
  const old = before.read(draft.blocks);
  const texts = motion.isWhole ? after.all().map(() => EMPTY) : [...old];
  const taken = before
    .all()
    .filter((slot) => before.blockOf(slot) !== 'grid' && takesLine(motion, before.get(slot).place, draft));
  for (const slot of motion.kind === 'copy' || motion.isWhole ? [] : taken) texts[slot] = EMPTY;
  for (const slot of motion.kind === 'delete' ? [] : taken) {
    const { place } = before.get(slot);
    const image = motion.image(place);
    // Where only one end of a line takes clues, a list is read from that end.
    const target = after.at(image) ?? after.at(otherEnd(image, motion.size));
    const isReversed = after.at(image) === undefined && before.tokensAt(slot).some(({ isList }) => isList);
    const text = turnedClue(before.tokensAt(slot), old[slot], motion.turn);
    if (target !== undefined && text !== undefined)
      texts[target] = isReversed ? text.split(LIST_SIGN).reverse().join(LIST_SIGN) : text;
    else if (old[slot] !== EMPTY) cannotTurn(old[slot], place, draft);
  }
  const written = after.write(texts);
  const isKept = (name: string): boolean => name in draft.blocks || written[name][0].some((text) => text !== EMPTY);
  return Object.fromEntries([...tokens.keys()].filter(isKept).map((name) => [name, written[name]]));
}

/** The rows and columns of the answer key. */
export function movedLines(draft: Puzzle, motion: Motion): string | undefined {
  const names = draft.keys.marked?.split(' ').map((name) => {
    const middle = 2 * Number(name.slice(1)) - 1;
    const place: Place = name.startsWith('r') ? [middle, -1] : [-1, middle];
    if (motion.kind !== 'move' || !takesLine(motion, place, draft)) return name;
    const image = motion.image(place);
    return isBesideRow(image, motion.size) ? `r${(image[0] + 1) / 2}` : `c${(image[1] + 1) / 2}`;
  });
  return names && [...new Set(names)].join(' ');
}
