// Putting the changes to a maze together, and saying what they lose.
import { plural } from '../../base/words.ts';
import type { Revision } from '../../core/play/editor.ts';

export const merged = (...revisions: readonly (Revision | undefined)[]): Revision => ({
  keys: Object.assign({}, ...revisions.map((revision) => revision?.keys)),
  blocks: Object.assign({}, ...revisions.map((revision) => revision?.blocks)),
  notices: revisions.flatMap((revision) => revision?.notices ?? []),
});

/** No sentence if there are none. */
export const cutOff = (count: number, noun: string): string[] =>
  count > 0 ? [`${plural(count, noun)} ${count === 1 ? 'was' : 'were'} cut off.`] : [];

export const movedTo = (noun: string, place: string): string => `The ${noun} has moved to ${place}.`;

export const ROUTE_DROPPED: Revision = {
  keys: { intended: undefined },
  notices: ['The recorded route no longer fits the board, and was dropped.'],
};

export const isRoute = (intended: string | undefined): intended is string => !/^\d*$/.test(intended ?? '');

/** A key that lists places, with just those that are left. */
export function withPlacesKept(
  name: string,
  value: string | undefined,
  noun: string,
  isKept: (word: string) => boolean,
): Revision {
  const words = value?.split(' ') ?? [];
  const kept = words.filter(isKept);
  return { keys: { [name]: kept.join(' ') || undefined }, notices: cutOff(words.length - kept.length, noun) };
}
