// Making a maze on a grid of tokens. A template may leave no room to plant a solution, so its open places are also filled blindly.
import type { PuzzleData } from '../../../core/puzzle-type.ts';
import { OPEN_PLACE } from '../../../core/token.ts';
import { pick } from '../../shared/planting/chance.ts';
import { plantAndClimb } from '../../shared/planting/hill-climb.ts';
import type { PlantedDraft, PlantingStrategy } from '../../shared/planting/strategy.ts';
import type { Outline, TokenGrid } from './token-grid.ts';

/** A template with no more fillings than this has them all tried. */
const MOST_FILLINGS = 1024;

interface FillingStrategy extends Omit<PlantingStrategy, 'every'> {
  /** All that may stand at a place. Absent if the tokens are not the whole puzzle. */
  readonly tokensAt: ((place: number) => readonly string[]) | undefined;
}

type TokensAt = NonNullable<FillingStrategy['tokensAt']>;

const openPlaces = (tokenGrid: TokenGrid, { tokens }: Outline): number[] =>
  tokenGrid.grid.cells((place) => tokens[place] === OPEN_PLACE);

function guess(tokenGrid: TokenGrid, tokensAt: TokensAt): PlantedDraft {
  const { random } = tokenGrid.context;
  const outline = tokenGrid.outline(0);
  const open = openPlaces(tokenGrid, outline);
  const refill = (before: readonly string[], places: readonly number[]): PlantedDraft => {
    const tokens = [...before];
    for (const place of places) tokens[place] = pick(random, tokensAt(place));
    return {
      board: tokenGrid.board(tokens, outline.keys),
      vary: () =>
        open.length > 0 ? refill(tokens, [pick(random, open), pick(random, open)].slice(random.below(2))) : undefined,
    };
  };
  return refill(outline.tokens, open);
}

function everyFilling(tokenGrid: TokenGrid, tokensAt: TokensAt): PuzzleData[] | undefined {
  if (tokenGrid.ends.includes(undefined)) return undefined;
  const outline = tokenGrid.outline(0);
  let fillings = [outline.tokens];
  for (const place of openPlaces(tokenGrid, outline)) {
    const choices = tokensAt(place);
    if (fillings.length * choices.length > MOST_FILLINGS) return undefined;
    fillings = fillings.flatMap((tokens) => choices.map((token) => tokens.with(place, token)));
  }
  return fillings.map((tokens) => tokenGrid.board(tokens, outline.keys));
}

export function fill(tokenGrid: TokenGrid, strategy: FillingStrategy): PuzzleData {
  const tokensAt = tokenGrid.context.template && strategy.tokensAt;
  return plantAndClimb(tokenGrid.context, {
    ...strategy,
    every: tokensAt && everyFilling(tokenGrid, tokensAt),
    plant: (attempt) => (tokensAt && attempt % 4 === 3 ? guess(tokenGrid, tokensAt) : strategy.plant(attempt)),
    shortfall: (sound) => tokenGrid.asymmetry(sound.puzzle) + (strategy.shortfall?.(sound) ?? 0),
  });
}
