import { type AnswerKey, markedLines } from './answer-keys.ts';

/** The key of marked lines, for a genre that has more to say of its cells than "each number". */
export const markedCellsAs = (cells: string): AnswerKey => ({
  ...markedLines('numbers'),
  says: `Each marked line, left to right or top to bottom, with commas between lines: ${cells}.`,
});
