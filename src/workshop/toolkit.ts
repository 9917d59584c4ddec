// What a setter's own module receives, and the part of the library that defines types.
export { definePencilPuzzle } from '../families/pencil/define.ts';
export * from '../rules/vocabulary.ts';
