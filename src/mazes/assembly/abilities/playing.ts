import type { Playing } from '../../../core/abilities.ts';
import type { Game } from '../../../core/play/game.ts';
import { type AssemblyName, assemblyMazeOf, assemblyTypeOf } from '../define.ts';
import { playEpr } from '../epr/play.ts';
import { playFoursquare } from '../foursquare/play.ts';
import { playJigsaw } from '../jigsaw/play.ts';
import type { AssemblyMaze, Draw } from '../mechanics.ts';
import { playPhase } from '../phase/play.ts';
import { playBlocks } from '../some-assembly/play.ts';
import { appearanceOf } from './drawing.ts';

interface Playable {
  play(maze: AssemblyMaze, rules: Readonly<Record<string, string>>, draw: Draw): Game;
}

const GAMES: Record<AssemblyName, Playable> = {
  epr: { play: playEpr },
  foursquare: { play: playFoursquare },
  jigsaw: { play: playJigsaw },
  phase: { play: playPhase },
  'some-assembly': { play: playBlocks },
};

export const playing: Playing = {
  play(puzzle) {
    const { name, namedRules } = assemblyTypeOf(puzzle);
    const maze = assemblyMazeOf(puzzle);
    return GAMES[name].play(maze, namedRules(maze), (solution) => appearanceOf(puzzle).draw(maze, solution));
  },
};
