// Genres whose answer is a number for each cell.

export { easyAsAbc } from '../genres/easy-as-abc.ts';
export { fillomino } from '../genres/fillomino.ts';
export { kakuro } from '../genres/kakuro.ts';
export { nanro } from '../genres/nanro.ts';
export { nonconsecutiveFillomino } from '../genres/nonconsecutive-fillomino.ts';
export { nurikabeFillomino } from '../genres/nurikabe-fillomino.ts';
export { rippleEffect } from '../genres/ripple-effect.ts';
export { skyscrapers } from '../genres/skyscrapers.ts';
export { sudoku } from '../genres/sudoku.ts';
