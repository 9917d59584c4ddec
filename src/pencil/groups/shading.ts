// Genres whose answer is which cells are shaded.

export { chocoBanana } from '../genres/choco-banana.ts';
export { internationalBorders } from '../genres/international-borders.ts';
export { kurotto } from '../genres/kurotto.ts';
export { lineNurikabe } from '../genres/line-nurikabe.ts';
export { nurikabe } from '../genres/nurikabe.ts';
export { outOfSight } from '../genres/out-of-sight.ts';
