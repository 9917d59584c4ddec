// Making a maze on a sheet. A template may leave no room to plant a solution, so its open places are also filled blindly.
import type { PuzzleData } from '../../../core/puzzle-type.ts';
import { OPEN_PLACE } from '../../../core/token.ts';
import { pick } from '../../shared/planting/chance.ts';
import { cultivate } from '../../shared/planting/cultivate.ts';
import type { Draft, Hint } from '../../shared/planting/hint.ts';
import type { Outline, Sheet } from './sheet.ts';

/** A template with no more fillings than this has them all tried. */
const MOST_FILLINGS = 1024;

interface SheetHint extends Omit<Hint, 'every'> {
  /** All that may stand at a place. Absent if the tokens are not the whole puzzle. */
  readonly tokensAt: ((place: number) => readonly string[]) | undefined;
}

type TokensAt = NonNullable<SheetHint['tokensAt']>;

const openPlaces = (sheet: Sheet, { tokens }: Outline): number[] =>
  sheet.grid.cells((place) => tokens[place] === OPEN_PLACE);

function guess(sheet: Sheet, tokensAt: TokensAt): Draft {
  const { random } = sheet.context;
  const outline = sheet.outline(0);
  const open = openPlaces(sheet, outline);
  const refill = (before: readonly string[], places: readonly number[]): Draft => {
    const tokens = [...before];
    for (const place of places) tokens[place] = pick(random, tokensAt(place));
    return {
      board: sheet.board(tokens, outline.keys),
      vary: () =>
        open.length > 0 ? refill(tokens, [pick(random, open), pick(random, open)].slice(random.below(2))) : undefined,
    };
  };
  return refill(outline.tokens, open);
}

function everyFilling(sheet: Sheet, tokensAt: TokensAt): PuzzleData[] | undefined {
  if (sheet.ends.includes(undefined)) return undefined;
  const outline = sheet.outline(0);
  let fillings = [outline.tokens];
  for (const place of openPlaces(sheet, outline)) {
    const choices = tokensAt(place);
    if (fillings.length * choices.length > MOST_FILLINGS) return undefined;
    fillings = fillings.flatMap((tokens) => choices.map((token) => tokens.with(place, token)));
  }
  return fillings.map((tokens) => sheet.board(tokens, outline.keys));
}

export function fill(sheet: Sheet, hint: SheetHint): PuzzleData {
  const tokensAt = sheet.context.template && hint.tokensAt;
  return cultivate(sheet.context, {
    ...hint,
    every: tokensAt && everyFilling(sheet, tokensAt),
    plant: (attempt) => (tokensAt && attempt % 4 === 3 ? guess(sheet, tokensAt) : hint.plant(attempt)),
    shortfall: (sound) => sheet.asymmetry(sound.puzzle) + (hint.shortfall?.(sound) ?? 0),
  });
}
