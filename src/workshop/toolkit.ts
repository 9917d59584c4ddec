// What a setter's own module receives, and the part of the library that defines types.
export { definePencilPuzzle } from '../families/pencil/define.ts';
export { defineWalkMaze } from '../families/walk/define.ts';
export * from '../rules/maze/vocabulary.ts';
export * from '../rules/vocabulary.ts';
