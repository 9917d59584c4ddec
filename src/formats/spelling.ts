import { InputError, type Position, START } from '../base/errors.ts';
import { listed, plain, quote } from '../base/words.ts';
import type { Key } from '../core/keys.ts';
import type { PuzzleType } from '../core/puzzle-type.ts';
import { EMPTY, OPEN_PLACE, spell, symbolToken, type Token } from '../core/token.ts';

export type Speller = (text: string, position: Position) => string;

const openPlace = symbolToken(OPEN_PLACE, 'a place to fill');

/** A type as a template has it: `_` may stand in any place, and nothing is looked over as a whole. */
export function asTemplate(type: PuzzleType): PuzzleType {
  const opened = (key: Key): Key => {
    if (key.layout === 'grid' || key.layout === 'margin' || key.layout === 'groups')
      return { ...key, tokens: [openPlace, ...key.tokens] };
    if (key.layout !== 'lattice') return key;
    const faces = key.faces && [openPlace, ...key.faces];
    return { ...key, nodes: [openPlace, ...key.nodes], edges: [openPlace, ...key.edges], faces };
  };
  const keys = Object.fromEntries(Object.entries(type.keys).map(([name, key]) => [name, opened(key)]));
  return { ...type, keys, validate: undefined };
}

/** Gives the clean spelling of each text, or an error that lists what may stand in `where`. */
export function speller(tokens: readonly Token[], where: string, mayBeEmpty = true): Speller {
  const known = new Map<string, string>();
  return (text, position) => {
    let clean = known.get(text);
    if (clean !== undefined) return clean;
    const isEmpty = text === '' || plain(text) === EMPTY;
    if (text === OPEN_PLACE && !tokens.includes(openPlace))
      throw new InputError('"_" marks an open place of a template; fill it in first', position);
    if (isEmpty) clean = mayBeEmpty ? EMPTY : undefined;
    else clean = spell(tokens, text);
    if (clean === undefined) {
      const others = tokens.map(({ looks }) => looks).filter((looks) => looks !== EMPTY);
      const allowed = [...others, ...(mayBeEmpty ? [`${EMPTY} for an empty place`] : [])];
      const found = isEmpty ? 'an empty cell' : quote(text);
      throw new InputError(`${found} cannot stand in ${where}; write ${listed(allowed, 'or')}`, position);
    }
    known.set(text, clean);
    return clean;
  };
}

/** Spells rows that have no places, where they stand. Gives undefined if a token is wrong. */
export function spelled(
  rows: string[][] | undefined,
  spellerAt: (row: number, column: number) => Speller,
): string[][] | undefined {
  try {
    rows?.forEach((texts, row) => {
      for (let column = 0; column < texts.length; column++)
        texts[column] = spellerAt(row, column)(texts[column], START);
    });
    return rows;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
