export { drawing } from '../../../../mazes/wall/abilities/drawing.ts';
export { editing } from '../../../../mazes/wall/abilities/editing.ts';
export { explaining } from '../../../../mazes/wall/abilities/explaining.ts';
export { keying } from '../../../../mazes/wall/abilities/keying.ts';
export { playing } from '../../../../mazes/wall/abilities/playing.ts';
export { solving } from '../../../../mazes/wall/abilities/solving.ts';
