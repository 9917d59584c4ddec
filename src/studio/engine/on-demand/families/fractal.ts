export { drawing } from '../../../../mazes/fractal/abilities/drawing.ts';
export { editing } from '../../../../mazes/fractal/abilities/editing.ts';
export { explaining } from '../../../../mazes/fractal/abilities/explaining.ts';
export { keying } from '../../../../mazes/fractal/abilities/keying.ts';
export { playing } from '../../../../mazes/fractal/abilities/playing.ts';
export { solving } from '../../../../mazes/fractal/abilities/solving.ts';
