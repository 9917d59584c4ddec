import { CIRCLES_AND_ARROWS, circlesAndArrows } from '../../formats/puzzlink/codecs/areas.ts';
import { clues } from '../../formats/puzzlink/codecs/file-blocks.ts';
import { DRAWN_BORDERS } from '../../formats/puzzlink/codecs/file-marks.ts';
import { definePencilPuzzle } from '../define.ts';
import { bendCircles, endArrows, lShapes } from '../rules/areas/l-shapes.ts';

export const sashigane = definePencilPuzzle({
  name: 'sashigane',
  credit: 'Published by Nikoli.',
  rules: [lShapes(), bendCircles(), endArrows()],
  genre: {
    names: ['sashigane'],
    body: circlesAndArrows(),
    file: { hasLetters: true, parts: () => [clues(CIRCLES_AND_ARROWS), DRAWN_BORDERS] },
  },
});
