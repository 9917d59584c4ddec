import { InputError } from '../../../base/errors.ts';
import { Grid } from '../../../base/grid.ts';
import { plural, quote } from '../../../base/words.ts';
import { EMPTY } from '../../../core/token.ts';
import { cellsOfList } from '../../shared/answer.ts';
import { kindsOfPieces, searchJigsaw } from '../engine/jigsaw.ts';
import { ALL_WAYS } from '../engine/ways.ts';
import { countArrangements, sayCells, sayCount } from '../figures.ts';
import type { Mechanics } from '../mechanics.ts';
import { pointsOf, waysTaken } from '../steps.ts';
import { wordsOf } from '../written-answer.ts';
import { inspectJigsaw, type JigsawAnswer, type JigsawMaze, type JigsawRule } from './check.ts';
import { pieceEdits } from './edits.ts';
import { readPiece } from './pieces.ts';

const isOpen = (maze: JigsawMaze, cell: number): boolean =>
  !maze.isSolid(cell) && cell !== maze.start && !maze.isFinish(cell);

export const jigsawMechanics: Mechanics<JigsawMaze, JigsawAnswer, JigsawRule> = {
  *search(maze, collector, allow) {
    const { rows, columns, start, finishes, keys } = maze;
    allow(maze.size);
    const open = new Uint8Array(maze.size).map((_, cell) => Number(isOpen(maze, cell)));
    for (const finish of finishes)
      yield searchJigsaw({ rows, columns, start, finish, open, pieces: keys.pieces }, collector, allow);
  },

  read(maze, written) {
    const route = written.route();
    const looks = 'pieces such as {"piece": "LA", "cells": [[0, 1], [0, 2]]}';
    const items = written.list('pieces', looks)?.map((item) => Object(item) as Record<string, unknown>);
    const spelt = written.paragraph('pieces');
    const words =
      items?.map(({ piece }, index) => {
        const word = readPiece(piece);
        if (word === undefined) throw new InputError(`item ${index + 1} of "pieces" is wrong; write ${looks}`);
        return word;
      }) ??
      (spelt &&
        wordsOf(spelt).map((span) => {
          const word = readPiece(span.text);
          if (word === undefined) throw new InputError(`${quote(span.text)} should be a word of L, A and R`, span);
          return word;
        }));
    return { route, words, cells: items?.map(({ cells }) => cellsOfList(cells, 'cells', maze.layout)) };
  },

  inspect: inspectJigsaw,

  keyEdits: pieceEdits,

  repairHeuristics: {
    widest: EMPTY,
    waysOf: (token) => (token === EMPTY ? ALL_WAYS : 0),
    needs: (maze, { route = [] }) => waysTaken(maze, [route]),
  },

  survey(maze, allow) {
    const { pieces } = maze.keys;
    allow(128 * maze.size);
    const grid = new Grid(maze.rows, maze.columns);
    const areas = grid.areas((cell) => isOpen(maze, cell));
    const [nearStart, nearFinish] = [[maze.start], maze.finishes].map(
      (ends) => new Set(ends.flatMap((end) => grid.around(end))),
    );
    const isCutOff = (area: number[]): boolean =>
      !area.some((cell) => nearStart.has(cell)) || !area.some((cell) => nearFinish.has(cell));
    const unreachable = areas.filter(isCutOff).flat();
    return {
      arrangements: countArrangements(kindsOfPieces(pieces).map(({ count, words }) => ({ count, ways: words.length }))),
      covered: pieces.join('').length,
      open: areas.reduce((sum, { length }) => sum + length, 0),
      unreachable: pointsOf(
        maze,
        unreachable.sort((one, other) => one - other),
      ),
    };
  },

  narrate: ({ arrangements, covered, open, unreachable }) => [
    sayCount(arrangements, 'different chain', (counted) => `The pieces make ${counted}.`),
    open !== undefined && `They cover ${plural(Number(covered), 'cell')}, and the board has ${open} open.`,
    sayCells(unreachable, (named) => `Walls cut ${named} off from the start or the finish.`),
  ],
};
