export { auditedSolving as solving } from '../../../../pencil/abilities/auditing.ts';
export { drawing } from '../../../../pencil/abilities/drawing.ts';
export { editing } from '../../../../pencil/abilities/editing.ts';
export { explaining } from '../../../../pencil/abilities/explaining.ts';
export { keying } from '../../../../pencil/abilities/keying.ts';
export { playing } from '../../../../pencil/abilities/playing.ts';
