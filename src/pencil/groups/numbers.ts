// Genres whose answer is a number for each cell.
export { fillomino } from '../genres/fillomino.ts';
export { nonconsecutiveFillomino } from '../genres/nonconsecutive-fillomino.ts';
export { nurikabeFillomino } from '../genres/nurikabe-fillomino.ts';
export { skyscrapers } from '../genres/skyscrapers.ts';
export { sudoku } from '../genres/sudoku.ts';
