import { OutOfBudget } from '../base/budget.ts';
import { InputError, RuleError } from '../base/errors.ts';
import { printable } from '../base/words.ts';
import type { Definition, Puzzle } from '../core/puzzle-type.ts';
import { puzzleText } from '../formats/rewrite.ts';
import { boardDigest } from '../host/digests.ts';
import { placeInModules } from '../host/own-rules.ts';
import type { BudgetOptions } from '../workshop/budget.ts';
import { format } from '../workshop/documents.ts';
import { type GenerateOptions, generate } from '../workshop/generate.ts';
import { figureAsText } from '../workshop/render.ts';
import { plainFigure } from '../workshop/sheets.ts';
import { errorText } from './error-text.ts';
import { budgetOf, STATUS, type Status } from './output.ts';
import { located } from './reading.ts';

export const WRITERS: Readonly<Record<string, (puzzle: Puzzle, warn: (message: string) => void) => Iterable<string>>> =
  {
    puzzle: puzzleText,
    puzzlink: (puzzle, onWarning) => [
      format({ ...puzzle, keys: withoutCommand(puzzle) }, { to: 'puzzlink', onWarning }),
    ],
    text: (puzzle) => figureAsText(plainFigure(puzzle)),
    json: (puzzle) => [format(puzzle, { to: 'json' })],
    ascii: (puzzle) => [format(puzzle, { to: 'ascii' })],
    micromouse: (puzzle) => [format(puzzle, { to: 'micromouse' })],
  };

/** The formats that are only a board, with no keys. */
export const DRAWINGS = ['text', 'ascii', 'micromouse'];

const withoutCommand = ({ keys: { generated: _, ...keys } }: Puzzle): Puzzle['keys'] => keys;

/** All that is needed to make any puzzle of a run, as plain data for workers. */
export interface GenerateSettings extends Omit<GenerateOptions, keyof BudgetOptions>, Required<BudgetOptions> {
  readonly typeName: string;
  readonly to: string;
  /** The seed was chosen at random. */
  readonly isUnseeded: boolean;
  readonly count: number;
}

export interface Made<Pieces = Iterable<string>> {
  readonly status: Status;
  readonly pieces: Pieces;
  readonly messages: string[];
  /** In a run of several, a digest by which a repeat is known. */
  readonly board?: string;
}

function complaint(error: unknown, seed: number, settings: GenerateSettings): string {
  const { rules = [], ...files } = settings.paths ?? {};
  if (error instanceof OutOfBudget) {
    const reached = error.reached ? `; it reached ${error.reached}` : '';
    return `mazewright: seed ${seed} gave no such ${settings.typeName} within ${budgetOf(error.resource, settings)}${reached}`;
  }
  const file = error instanceof InputError && files[error.cause as keyof typeof files];
  if (file) return located(file, error.message, error);
  const place =
    placeInModules(error, rules) ?? (error instanceof RuleError && rules.length > 0 ? rules.join(', ') : 'mazewright');
  return `${place}: ${errorText(error)}`;
}

/** Makes one puzzle of a run. Whatever goes wrong with it goes no further than its report. */
export function makeOne(seed: number, types: readonly Definition[], settings: GenerateSettings): Made {
  const messages: string[] = [];
  const onWarning = (message: string): void => void messages.push(`warning: ${message}`);
  try {
    const puzzle = generate(settings.typeName, { ...settings, types, seed, onWarning });
    const pieces = WRITERS[settings.to](puzzle, onWarning);
    // A picture or a link has no key to hold its seed.
    if (settings.isUnseeded && [...DRAWINGS, 'puzzlink'].includes(settings.to))
      messages.push(`generated: ${printable(puzzle.keys.generated)}`);
    return { status: STATUS.sound, pieces, messages, board: settings.count > 1 ? boardDigest(puzzle) : undefined };
  } catch (error) {
    return {
      status: error instanceof OutOfBudget ? STATUS.undecided : STATUS.badInput,
      pieces: [],
      messages: [complaint(error, seed, settings)],
    };
  }
}
