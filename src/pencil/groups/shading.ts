// Genres whose answer is which cells are shaded.

export { aqre } from '../genres/aqre.ts';
export { ayeheya } from '../genres/ayeheya.ts';
export { battleships } from '../genres/battleships.ts';
export { cave } from '../genres/cave.ts';
export { chocoBanana } from '../genres/choco-banana.ts';
export { creek } from '../genres/creek.ts';
export { heyawake } from '../genres/heyawake.ts';
export { hitori } from '../genres/hitori.ts';
export { internationalBorders } from '../genres/international-borders.ts';
export { kurodoko } from '../genres/kurodoko.ts';
export { kurotto } from '../genres/kurotto.ts';
export { lineNurikabe } from '../genres/line-nurikabe.ts';
export { lits } from '../genres/lits.ts';
export { noThree } from '../genres/no-three.ts';
export { nonogram } from '../genres/nonogram.ts';
export { norinori } from '../genres/norinori.ts';
export { nurikabe } from '../genres/nurikabe.ts';
export { nurimaze } from '../genres/nurimaze.ts';
export { nurimisaki } from '../genres/nurimisaki.ts';
export { outOfSight } from '../genres/out-of-sight.ts';
export { shimaguni } from '../genres/shimaguni.ts';
export { snake } from '../genres/snake.ts';
export { tapa } from '../genres/tapa.ts';
export { yinYang } from '../genres/yin-yang.ts';
