// What the generator aims at for each difficulty. All amounts are in moves of length, as a goal's ratings are.

import type { MazeDifficulty } from '../../core/making.ts';
import { WASTED } from '../shared/search/effort.ts';
import { type Efforts, shortOfHard } from './grade.ts';

export interface Target {
  /** Without `--length`, the route is to have about this many moves for each cell. */
  readonly movesPerCell: number;
  /** Where moves go from a cell to one beside it, the route is to be this many times as long as a plain walk. */
  readonly detour: number;
  /** The least share of the reachable states that are off the route. */
  readonly offRoute: number;
  /** A false path is the better the longer it is, up to this. */
  readonly falsePath: number;
  /** The least number of choices on a route of this length. */
  choices(length: number): number;
}

const USUAL: Target = {
  movesPerCell: 1 / 2,
  detour: 2,
  offRoute: 0.35,
  falsePath: 6,
  choices: (length) => length / 4 + Number(length > 8),
};
const MOST_CHOICES_IF_EASY = 3;

const TARGETS: Readonly<Record<MazeDifficulty, Target>> = {
  easy: {
    movesPerCell: 1 / 5,
    detour: 1.2,
    offRoute: 0.2,
    falsePath: 2,
    choices: (length) => Math.min(length / 4, MOST_CHOICES_IF_EASY),
  },
  medium: { ...USUAL, movesPerCell: 1 / 3 },
  hard: USUAL,
};

export const targetOf = (difficulty: MazeDifficulty | undefined): Target => (difficulty ? TARGETS[difficulty] : USUAL);

export interface Fit {
  /** 0 if the maze seems to have the difficulty. */
  readonly lack: number;
  /** Higher, the more it is in the middle of that grade, or for a hard maze beyond its threshold. */
  readonly merit: number;
}

/** A change moves the waste by a share of itself, so an excess counts by its ratio. */
const excess = (wasted: number, most: number): number =>
  wasted > most ? (20 * (wasted - most)) / (wasted + 2 * most) : 0;

/** A longer route needs a longer false path. These weights keep length from being worth that lack. */
const WEIGHTS = { forwards: 1, falsePath: 4, backwards: 1.5 };

export function fitOf(difficulty: MazeDifficulty, efforts: Efforts, cells: number): Fit {
  const wasted = efforts.effort - efforts.length;
  if (difficulty === 'easy') {
    const usual = Math.min(WASTED.medium / 2, cells / 16);
    return {
      lack: excess(wasted, WASTED.medium - 1),
      merit: -excess(wasted + 1, usual + 1) / 2 - Math.max(0, usual / 2 - wasted) - efforts.length / 8,
    };
  }
  if (difficulty === 'medium') {
    const middle = (WASTED.medium + WASTED.hard) / 2;
    const merit = -excess(wasted, middle + 1) - Math.max(0, middle - 1 - wasted) / 2;
    return { lack: Math.max(0, WASTED.medium - wasted), merit };
  }
  const short = shortOfHard(efforts);
  const lack =
    WEIGHTS.forwards * Math.max(0, short.forwards) +
    WEIGHTS.falsePath * Math.max(0, short.falsePath) +
    WEIGHTS.backwards * Math.max(0, short.backwards);
  // A survey's few runs are rough, so some moves to spare make it likelier that the grade holds.
  const spare =
    Math.min(wasted, Math.max(1.5 * WASTED.hard, cells)) + Math.min(WASTED.hard / 2, Math.max(0, -short.backwards));
  return { lack, merit: spare / 4 };
}
