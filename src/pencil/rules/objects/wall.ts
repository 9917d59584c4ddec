import { type Counted, symbolToken } from '../../../core/token.ts';
import type { Figure } from '../../../picture/picture.ts';

export const BLACK: Figure = { shape: 'block', tone: 'black' };

/** A black cell with no number. */
export const wall = {
  ...symbolToken('#', 'a wall', BLACK),
  solid: true,
  called: 'black cells',
  scatter: { texts: ['#'], share: 0.2 },
};

/** The weaker forms of a wall with a number. */
export const withoutNumber = ({ count }: Counted): string[] => (count === undefined ? [] : ['#']);
