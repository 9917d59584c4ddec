import { drawMaze } from '../../shared/picture.ts';
import { lineMarks } from '../marks.ts';
import type { Appearance, AssemblyMaze } from '../mechanics.ts';

export const foursquareAppearance: Appearance<AssemblyMaze> = {
  draw: (maze, { route }) => drawMaze(maze, lineMarks(maze, 'edge', route)),
};
