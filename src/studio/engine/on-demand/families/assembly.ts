export { drawing } from '../../../../mazes/assembly/abilities/drawing.ts';
export { editing } from '../../../../mazes/assembly/abilities/editing.ts';
export { explaining } from '../../../../mazes/assembly/abilities/explaining.ts';
export { keying } from '../../../../mazes/assembly/abilities/keying.ts';
export { playing } from '../../../../mazes/assembly/abilities/playing.ts';
export { solving } from '../../../../mazes/assembly/abilities/solving.ts';
