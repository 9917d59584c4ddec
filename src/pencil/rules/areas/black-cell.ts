import { defineToken, symbolToken } from '../../../core/token.ts';

/** It shapes the board, so no answer offers one and no weakening takes it away. */
export const blackCell = defineToken({
  ...symbolToken('#', 'a black cell, which belongs to no area', { shape: 'block', tone: 'black' }),
  solid: true,
  called: 'black cells',
  offers: () => [],
  weaker: () => [],
});
