// Genres whose answer cuts the board into areas.

export { araf } from '../genres/araf.ts';
export { doubleChoco } from '../genres/double-choco.ts';
export { fiveCells } from '../genres/five-cells.ts';
export { sashigane } from '../genres/sashigane.ts';
export { shikaku } from '../genres/shikaku.ts';
export { spiralGalaxies } from '../genres/spiral-galaxies.ts';
