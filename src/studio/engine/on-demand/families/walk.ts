export { drawing } from '../../../../mazes/walk/abilities/drawing.ts';
export { editing } from '../../../../mazes/walk/abilities/editing.ts';
export { explaining } from '../../../../mazes/walk/abilities/explaining.ts';
export { keying } from '../../../../mazes/walk/abilities/keying.ts';
export { playing } from '../../../../mazes/walk/abilities/playing.ts';
export { solving } from '../../../../mazes/walk/abilities/solving.ts';
