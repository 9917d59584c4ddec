// The built-in walk mazes.
export { alice } from './types/alice.ts';
export { arrow } from './types/arrow.ts';
export { commonGround } from './types/common-ground.ts';
export { cumulative } from './types/cumulative.ts';
export { directional123 } from './types/directional-123.ts';
export { directionalLag } from './types/directional-lag.ts';
export { equation } from './types/equation.ts';
export { fortyFive } from './types/forty-five.ts';
export { inconstantKnight } from './types/inconstant-knight.ts';
export { lar } from './types/lar.ts';
export { numberJump } from './types/number-jump.ts';
export { octahedron } from './types/octahedron.ts';
export { oneTwoThree } from './types/one-two-three.ts';
export { oneWayTurn } from './types/one-way-turn.ts';
export { rollingCube } from './types/rolling-cube.ts';
export { tetrahedron } from './types/tetrahedron.ts';
export { twoTurn } from './types/two-turn.ts';
