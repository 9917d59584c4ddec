// All that a walk maze is written in.
export { COMPASS, DIAGONAL, ORTHOGONAL, turn } from '../../../base/heading.ts';
export { anything } from './anything.ts';
export { floor, grid, network, wall } from './boards.ts';
export { avoidWalls, noReversing } from './conditions.ts';
export { listOf, oneOf, optionalDirection, someOf, upTo } from './fields.ts';
export { piece, pieces } from './pieces.ts';
