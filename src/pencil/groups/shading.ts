// Genres whose answer is which cells are shaded.

export { aqre } from '../genres/aqre.ts';
export { ayeheya } from '../genres/ayeheya.ts';
export { chocoBanana } from '../genres/choco-banana.ts';
export { heyawake } from '../genres/heyawake.ts';
export { internationalBorders } from '../genres/international-borders.ts';
export { kurotto } from '../genres/kurotto.ts';
export { lineNurikabe } from '../genres/line-nurikabe.ts';
export { lits } from '../genres/lits.ts';
export { norinori } from '../genres/norinori.ts';
export { nurikabe } from '../genres/nurikabe.ts';
export { outOfSight } from '../genres/out-of-sight.ts';
export { shimaguni } from '../genres/shimaguni.ts';
