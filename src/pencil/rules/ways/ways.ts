// The argument that solvers use most: a clue or a region has only a few ways left, and what all of them share is certain.

import type { Board, Placed } from '../../core/board.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import { PerModel } from '../../core/per-model.ts';
import type { Origin } from '../../core/provenance.ts';
import type { Finding, Technique } from '../../core/technique.ts';
import { Sketch } from './sketch.ts';

/** Nobody goes through more ways than this, of one subject or of two together. */
const MOST_WAYS = 16;
const MOST_COMBINATIONS = 64;
/** Nor through so many dead ends that more marks than this are tried. */
const PATIENCE = 4000;

/** A clue, a region or a line. */
export interface Subject {
  readonly origin: Origin;
  /** Pencils each way in, visits it and erases it. Any way that it skips must have been refused by the sketch. */
  eachWay(visit: () => void): void;
}

export interface Ways {
  readonly needs?: readonly string[];
  /** The literals that ways are made of: one for each cell, or several such lists. By default, the shading. */
  marks?(model: Model): readonly Literal[];
  subjects(sketch: Sketch, model: Model, board: Board): Subject[];
  /** Whether the ways of two subjects, which are both pencilled in, break a rule that the sketch does not know. */
  clash?(one: Origin, other: Origin, sketch: Sketch, model: Model, board: Board): boolean;
}

type Words = Pick<Technique, 'name' | 'cost' | 'says'>;

interface Survey {
  readonly ways: number;
  /** Those that any way marks. */
  readonly cells: ReadonlySet<number>;
  readonly shared: readonly Literal[];
}

/** Undefined if there are too many ways. */
function survey(sketch: Sketch, eachWay: Subject['eachWay'], most: number, wantsCells = false): Survey | undefined {
  const cells = new Set<number>();
  let shared: Literal[] | undefined;
  let ways = 0;
  sketch.patience = PATIENCE;
  eachWay(() => {
    const before = sketch.pencilled.length;
    if (before === 0 || sketch.followUp()) {
      shared = shared?.filter((literal) => sketch.at(literal)) ?? [...sketch.pencilled];
      if (wantsCells) for (const literal of sketch.pencilled) cells.add(sketch.cellOf[literal]);
      if (++ways > most || (shared.length === 0 && !wantsCells)) sketch.patience = -1;
    }
    sketch.erase(before);
  });
  return shared && sketch.patience >= 0 ? { ways, cells, shared } : undefined;
}

function sharedBy(sketch: Sketch, origins: readonly Origin[], eachWay: Subject['eachWay'], most: number): Finding[] {
  const marks = survey(sketch, eachWay, most)?.shared;
  if (!marks) return [];
  sketch.causes.clear();
  sketch.origins.clear();
  sketch.isCiting = true;
  survey(sketch, eachWay, most);
  sketch.isCiting = false;
  const helpers = [...sketch.origins].map((origin) => ({ ...origin, isBackground: !origin.clues }));
  return [{ marks, causes: [...sketch.causes], origins: [...origins, ...helpers] }];
}

const sketches = new PerModel<Map<Ways, Sketch>>();

function technique(
  words: Words,
  ways: Ways,
  find: (subjects: readonly Subject[], sketch: Sketch, model: Model, board: Board) => Finding[],
): Technique {
  return {
    ...words,
    needs: ways.needs ?? [],
    finder: (model, board) => (factOf) => {
      // It is made at the first stall, which many puzzles never come to.
      const made = sketches.get(model) ?? new Map<Ways, Sketch>();
      const sketch = made.get(ways) ?? new Sketch(model, board, ways.marks?.(model) ?? model.shaded);
      sketches.set(model, made.set(ways, sketch));
      sketch.reset(factOf);
      const subjects = ways.subjects(sketch, model, board);
      model.spend(MOST_WAYS * subjects.length);
      return find(subjects, sketch, model, board);
    },
  };
}

/** What all the ways of one subject share, each with what it forces at once. */
export const waysOfOne = (words: Words, ways: Ways): Technique =>
  technique(words, ways, (subjects, sketch) =>
    subjects.flatMap(({ origin, eachWay }) => sharedBy(sketch, [origin], eachWay, MOST_WAYS)),
  );

/** The same for the ways in which two subjects that are near each other go together. */
export const waysOfTwo = (words: Words, ways: Ways): Technique =>
  technique(words, ways, (subjects, sketch, model, board) => {
    const open = subjects.flatMap((subject) => {
      const found = survey(sketch, subject.eachWay, MOST_WAYS, true);
      if (!found || found.cells.size === 0) return [];
      const cells = [...found.cells];
      const near = new Set([...cells, ...cells.flatMap((cell) => board.around(cell))]);
      return { ...subject, ways: found.ways, cells, near };
    });
    return open.flatMap((one, index) =>
      open.slice(index + 1).flatMap((other) => {
        if (one.ways * other.ways > MOST_COMBINATIONS || !other.cells.some((cell) => one.near.has(cell))) return [];
        const eachWay: Subject['eachWay'] = (visit) =>
          one.eachWay(() =>
            other.eachWay(() => {
              if (!ways.clash?.(one.origin, other.origin, sketch, model, board)) visit();
            }),
          );
        return sharedBy(sketch, [one.origin, other.origin], eachWay, MOST_COMBINATIONS);
      }),
    );
  });

/** Both techniques for a rule whose subjects are its clues, as in `ways of a number` and `two numbers`. */
export const waysOfClues = (clue: string, ways: Ways): Technique[] => [
  waysOfOne(
    {
      name: `ways of a ${clue}`,
      cost: 5,
      says: `Only a few ways to satisfy a ${clue} break no rule next to it, and they all agree on these cells.`,
    },
    ways,
  ),
  waysOfTwo(
    {
      name: `two ${clue}s`,
      cost: 7,
      says: `Two ${clue}s that are near each other can be satisfied together in only a few ways, which all agree on these cells.`,
    },
    ways,
  ),
];

/** A subject for each of these clues that is switched on. */
export function clueSubjects<Clue>(
  sketch: Sketch,
  model: Model,
  clues: readonly Placed<Clue>[],
  eachWay: (placed: Placed<Clue>, visit: () => void) => void,
): Subject[] {
  return clues.map((placed) => ({
    origin: { clues: [placed.slot] },
    eachWay(visit) {
      if (sketch.relyOn(model.switches?.[placed.slot] ?? model.always)) eachWay(placed, visit);
    },
  }));
}

/** Each way to settle some cells that the rules' counts allow. */
export function eachFilling(
  sketch: Sketch,
  byCell: readonly Literal[],
  cells: readonly number[],
  visit: () => void,
): void {
  const open = cells.map((cell) => byCell[cell]).filter((literal) => sketch.at(literal) === undefined);
  const settle = (index: number): void => {
    if (index === open.length) visit();
    else {
      const before = sketch.pencilled.length;
      if (sketch.put(open[index])) settle(index + 1);
      sketch.erase(before);
      if (sketch.put(not(open[index]))) settle(index + 1);
      sketch.erase(before);
    }
  };
  settle(0);
}

export interface Growth {
  /** The literal that a cell beside the group joins it. */
  joins(cell: number): Literal;
  /** By default, all the cells beside this one. */
  neighbours?(cell: number): readonly number[];
  /** Whether a cell is known to stay out, for some reason that the sketch cannot see. */
  isBarred?(cell: number): boolean;
}

/** Each way to grow a group from a cell, whose own mark plays no part, and to wall it in. Undefined is any size. */
export function eachGroup(
  sketch: Sketch,
  board: Board,
  root: number,
  size: number | undefined,
  { joins, neighbours = (cell) => board.around(cell), isBarred }: Growth,
  visit: (group: readonly number[]) => void,
): void {
  const group = [root];
  const met = new Set([root, ...neighbours(root)]);
  const grow = (border: readonly number[]): void => {
    if (--sketch.patience < 0) return;
    if (group.length === size || (size === undefined && border.length === 0)) {
      const wall = border.map((cell) => not(joins(cell)));
      sketch.trying(wall, () => visit(group));
      return;
    }
    if (border.length === 0) return;
    // Cells that leave no choice come first, so that a group which is too large is seen before any guess.
    const cell = border.find((next) => sketch.at(joins(next)) !== undefined) ?? border[0];
    const rest = border.filter((next) => next !== cell);
    const before = sketch.pencilled.length;
    if (sketch.put(joins(cell)) && !isBarred?.(cell)) {
      const fresh = neighbours(cell).filter((next) => !met.has(next));
      for (const next of fresh) met.add(next);
      group.push(cell);
      grow([...rest, ...fresh]);
      group.pop();
      for (const next of fresh) met.delete(next);
    }
    sketch.erase(before);
    if (sketch.put(not(joins(cell)))) grow(rest);
    sketch.erase(before);
  };
  grow(neighbours(root));
}
