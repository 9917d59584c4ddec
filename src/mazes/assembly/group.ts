// The built-in assembly mazes.
export { epr } from './types/epr.ts';
export { foursquare } from './types/foursquare.ts';
export { jigsaw } from './types/jigsaw.ts';
export { phase } from './types/phase.ts';
export { someAssembly } from './types/some-assembly.ts';
