export { OutOfBudget } from './base/budget.ts';
export { InputError } from './base/errors.ts';
export type { Direction, Point, Stop } from './base/grid.ts';
export type { Heading } from './base/heading.ts';
export type { Change, Pixels } from './core/making.ts';
export type { Definition, Mistake, Puzzle, PuzzleType } from './core/puzzle-type.ts';
export type {
  AssemblySolution,
  FractalSolution,
  PencilSolution,
  Solution,
  WalkSolution,
  WallSolution,
} from './core/solution.ts';
export type { Ties } from './core/ties.ts';
export type { Token } from './core/token.ts';
export type { Maze } from './mazes/shared/board/maze.ts';
export type { WalkDefinition } from './mazes/walk/define.ts';
export type { Answer } from './pencil/core/answer.ts';
export type { Board } from './pencil/core/board.ts';
export type { Model } from './pencil/core/model.ts';
export type { Rule } from './pencil/core/rule.ts';
export type { Technique } from './pencil/core/technique.ts';
export type { AnswerKey } from './pencil/keys/answer-keys.ts';
export type {} from './pencil/layers/members.ts';
export type { RuleDefinition } from './pencil/solve/derived-check.ts';
export type { FormatOptions, ParseOptions } from './workshop/documents.ts';
export type { GenerateOptions } from './workshop/library.ts';
export { check, format, generate, parse, parseAll, render, repair, verify } from './workshop/library.ts';
export type { PencilDefinition } from './workshop/own-type.ts';
export type { RenderOptions } from './workshop/render.ts';
export type { RepairOptions, RepairResult } from './workshop/repair.ts';
export * from './workshop/toolkit.ts';
export type { CheckOptions, CheckResult } from './workshop/verdict.ts';
export type { VerifyResult } from './workshop/verify.ts';
