// The functions that programs call. Each looks over its arguments, which the command line and the studio need not do.

import {
  arrayOf,
  BOOLEAN,
  FUNCTION,
  isRecord,
  type Kind,
  kind,
  LIST,
  type Members,
  NUMBER,
  problemOfCall,
  recordOf,
  shape,
  TEXT,
} from '../base/arguments.ts';
import { InputError } from '../base/errors.ts';
import type { Pixels } from '../core/making.ts';
import { isDefinition, isType, type Puzzle } from '../core/puzzle-type.ts';
import type { Solution } from '../core/solution.ts';
import { solvingOf } from './abilities/solving.ts';
import { Budget, type BudgetOptions } from './budget.ts';
import { check as checkPuzzle } from './check.ts';
import type { FormatOptions, ParseOptions } from './documents.ts';
import * as documents from './documents.ts';
import { current, ownTypesOf, remembered, textOf } from './edited.ts';
import { type GenerateOptions as FullOptions, generate as generatePuzzle } from './generate.ts';
import { tryToVerify } from './intended.ts';
import { NO_PATH, pathFigure, requireHasPath } from './path-figure.ts';
import { type RenderOptions, renderFigure, render as renderPuzzle } from './render.ts';
import { type RepairOptions, type RepairResult, repair as repairText } from './repair.ts';
import type { Figure } from './sheets.ts';
import type { CheckOptions, CheckResult } from './verdict.ts';
import { type AnswerInput, type VerifyResult, verify as verifyAnswer } from './verify.ts';

export interface GenerateOptions extends Omit<FullOptions, 'size' | 'onProgress' | 'paths'> {
  /** The cells along each axis, or a network's nodes, such as `10x20`. A number is read as its digits would be. */
  readonly size?: string | number;
}

const isInput = (value: unknown): value is string | Uint8Array =>
  typeof value === 'string' || value instanceof Uint8Array;
const isPuzzle = (value: unknown): value is Puzzle =>
  isRecord(value) && isType(value.type) && isRecord(value.keys) && isRecord(value.blocks);

const INPUT = kind('a text or bytes', isInput);
const PUZZLE = kind('what parse(text) or generate(type) gives', isPuzzle);
const ANSWER = kind(
  'a solution, a text or bytes',
  (value) => isInput(value) || isRecord(value) || Array.isArray(value),
);
const SCALAR = kind('a text or a number', (value) => ['string', 'number', 'boolean'].includes(typeof value));

const RULES = kind('a text, or a list of texts', (value) => [value].flat().every((text) => typeof text === 'string'));

const SOLUTION = shape({
  loop: LIST,
  loops: LIST,
  shaded: LIST,
  bulbs: LIST,
  numbers: LIST,
  symbols: LIST,
  across: LIST,
  down: LIST,
  route: LIST,
  via: LIST,
  labels: LIST,
  blue: NUMBER,
  equations: LIST,
  depths: LIST,
  passages: LIST,
  argument: LIST,
  pieces: LIST,
  areas: LIST,
  horizontal: LIST,
  beams: LIST,
  grid: LIST,
  blocks: LIST,
} satisfies Members<Solution>);

const BUDGETS: Members<BudgetOptions> = { timeout: NUMBER, memory: NUMBER };
const TYPES = arrayOf(kind('a type from definePencilPuzzle or defineWalkMaze, or a rule with a name', isDefinition));
const PARSE: Members<ParseOptions> = { types: TYPES, type: TEXT, onWarning: FUNCTION };
const FORMAT: Members<FormatOptions> = {
  to: TEXT,
  solution: BOOLEAN,
  answerCheck: BOOLEAN,
  excludeSolution: BOOLEAN,
  onWarning: FUNCTION,
  ...BUDGETS,
};
const CHECK: Members<CheckOptions> = { maxSolutions: NUMBER, explain: BOOLEAN, ...BUDGETS };
const PICTURE = kind('a text, or pixels as { width, height, data }', (value) => {
  const { width, height, data } = (value ?? {}) as Partial<Pixels>;
  return (
    typeof value === 'string' ||
    (Number.isInteger(width) && Number.isInteger(height) && typeof data?.length === 'number')
  );
});
const GENERATE: Members<GenerateOptions> = {
  size: kind("a text such as '10x20', or a number", (value) => typeof value === 'string' || typeof value === 'number'),
  seed: NUMBER,
  length: NUMBER,
  difficulty: TEXT,
  needs: TEXT,
  symmetry: TEXT,
  algorithm: TEXT,
  braid: NUMBER,
  with: RULES,
  without: RULES,
  set: recordOf(SCALAR),
  also: arrayOf(TEXT),
  from: INPUT,
  mask: PICTURE,
  solution: PICTURE,
  types: TYPES,
  onWarning: FUNCTION,
  ...BUDGETS,
};
const REPAIR: Members<RepairOptions> = { keep: ANSWER, all: BOOLEAN, ...PARSE, ...BUDGETS };
const RENDER: Members<RenderOptions> = { solution: SOLUTION, path: BOOLEAN, format: TEXT, mono: BOOLEAN };

/** Refuses a wrong call, and gives its options. `first` has each argument before them, with its kind. */
function admitted<Options extends object>(
  caller: string,
  first: Record<string, [value: unknown, kind: Kind]>,
  options: Options | undefined,
  members: Members<Options>,
): Options {
  const problem =
    problemOfCall(caller, first) ??
    (options !== undefined && problemOfCall(caller, { options: [options, shape(members)] }));
  if (problem) throw new InputError(problem);
  return options ?? ({} as Options);
}

/** Reads one puzzle, from the text or bytes of a puzzle file, or from a link. Throws an `InputError` for bad input. */
export function parse(input: string | Uint8Array, options?: ParseOptions): Puzzle {
  return remembered(documents.parse(input, admitted('parse', { input: [input, INPUT] }, options, PARSE)));
}

/** Reads every puzzle of a file. A bad one comes back as its error, and does not stop the others. */
export function parseAll(input: string | Uint8Array, options?: ParseOptions): (Puzzle | InputError)[] {
  const all = documents.parseAll(input, admitted('parseAll', { input: [input, INPUT] }, options, PARSE));
  return all.map((puzzle) => (puzzle instanceof InputError ? puzzle : remembered(puzzle)));
}

/** Writes a puzzle, ending in a newline. Throws an `InputError` if the format cannot carry its board. */
export function format(puzzle: Puzzle, options?: FormatOptions): string {
  const settings = admitted('format', { puzzle: [puzzle, PUZZLE] }, options, FORMAT);
  try {
    return documents.format(current(puzzle), settings);
  } catch (error) {
    // A puzzle file can hold what is no puzzle yet, such as a template.
    if (error instanceof InputError && (settings.to ?? 'puzzle') === 'puzzle') return textOf(puzzle);
    throw error;
  }
}

/** Finds out whether a puzzle has exactly one solution. `unique` and `none` are given only with proof. */
export function check(puzzle: Puzzle, options?: CheckOptions): CheckResult {
  const settings = admitted('check', { puzzle: [puzzle, PUZZLE] }, options, CHECK);
  return checkPuzzle(current(puzzle), settings);
}

/**
 * Judges an answer by the rules' direct checks. Throws an `InputError` if it is no answer to this puzzle at all.
 * The budget is for following a maze's route, which ends in `OutOfBudget` if it runs out, and for seeking a shorter one.
 */
export function verify(puzzle: Puzzle, answer: AnswerInput, options?: BudgetOptions): VerifyResult {
  const settings = admitted('verify', { puzzle: [puzzle, PUZZLE], answer: [answer, ANSWER] }, options, BUDGETS);
  return verifyAnswer(current(puzzle), answer, settings);
}

/**
 * Makes a sound puzzle, whose key `generated` has the command that makes it again. Throws an `InputError` for a request that
 * cannot be met, and `OutOfBudget`, with what was reached in its message, if a budget runs out.
 */
export function generate(type: string, options?: GenerateOptions): Puzzle {
  const name = kind('the name of a type', (value) => typeof value === 'string');
  const { size, ...request } = admitted('generate', { type: [type, name] }, options, GENERATE);
  return remembered(generatePuzzle(type, { ...request, size: size?.toString() }));
}

/** Repairs a puzzle, or the one in a file, with the fewest changes that it finds. Throws an `InputError` for bad input. */
export function repair(input: string | Uint8Array | Puzzle, options?: RepairOptions): RepairResult {
  const accepted = kind('a text, bytes or a puzzle', (value) => isInput(value) || isPuzzle(value));
  const settings = admitted('repair', { input: [input, accepted] }, options, REPAIR);
  if (isInput(input)) return repairText(input, settings);
  return repairText(documents.format(current(input)), { ...settings, types: ownTypesOf(input) });
}

function solePath(puzzle: Puzzle): Figure {
  requireHasPath(puzzle);
  const result = checkPuzzle(puzzle, {});
  const figure = new Budget({}).within((allow) => pathFigure(puzzle, result, allow));
  if (!figure) throw new InputError(NO_PATH[result.verdict]);
  return figure;
}

/** Draws a puzzle, ending in a newline. Throws an `InputError` if it cannot be drawn. */
export function render(puzzle: Puzzle, options?: RenderOptions): string {
  const settings = admitted('render', { puzzle: [puzzle, PUZZLE] }, options, RENDER);
  const read = current(puzzle);
  if (settings.path && settings.solution) throw new InputError('render takes either a solution or path, not both');
  if (settings.path) return renderFigure(solePath(read), settings);
  // A route may break rules and still be drawn, but reading it refuses one that is off this board.
  if (settings.solution?.route?.length) tryToVerify(solvingOf(read.type), read, JSON.stringify(settings.solution));
  return renderPuzzle(read, settings);
}
