// The part of the toolkit that defines a maze, which needs none of the pencil rules.
export * from '../../../mazes/shared/board/vocabulary.ts';
export {
  choice,
  defineToken,
  defineWalkMaze,
  grid,
  listOf,
  network,
  numberToken,
  oneOf,
  someOf,
  symbolToken,
  upTo,
  wholeNumber,
  yesOrNo,
} from '../../../workshop/toolkit.ts';
