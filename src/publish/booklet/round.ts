// A collection as booklets print it: in sections, numbered, and with an example for each set of rules.
import { InputError } from '../../base/errors.ts';
import { pace } from '../../base/pace.ts';
import { printable } from '../../base/words.ts';
import type { Entry } from '../../core/key-shape.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { format, parse } from '../../workshop/documents.ts';
import { entryOf } from '../../workshop/entries.ts';
import { pathFigure } from '../../workshop/path-figure.ts';
import { goalsOf, rulesOf, variantOf } from '../../workshop/presentation.ts';
import { isSameBoard } from '../../workshop/same-board.ts';
import { type Figure, plainFigure, solvedFigure } from '../../workshop/sheets.ts';
import { type Collection, exampleOf, type Piece, type Solved, sectionsOf } from '../collection.ts';
import type { Design } from './design.ts';

/** A puzzle or an example, with all that is printed of it. */
export interface Shown extends Solved {
  readonly bare: Figure;
  readonly solved: Figure;
  /** Undefined where no key is asked for. */
  readonly entry?: Entry;
}

export interface Printed extends Shown {
  readonly number: number;
}

export interface Example extends Shown {
  /** What the setter says of their own example. */
  readonly notes?: string;
}

export interface Section {
  readonly name?: string;
  readonly puzzles: readonly Printed[];
}

/** The same for two puzzles, or goals, that can share their instructions. */
export const wordingOf = (goal: Puzzle): string => JSON.stringify([variantOf(goal), rulesOf(goal)]);

export const nameOf = ({ number, puzzle }: Printed): string => `${number}. ${puzzle.keys.title ?? variantOf(puzzle)}`;

export const pointsOf = (puzzles: readonly Printed[]): number =>
  Math.round(1e6 * puzzles.reduce((sum, { puzzle }) => sum + Number(puzzle.keys.points ?? 0), 0)) / 1e6;

const hasKeyMarks = ({ keys, blocks }: Puzzle): boolean => 'marked' in keys || 'letters' in blocks;

/** Without the letters and the pointers that only serve an answer key. */
function withoutKeyMarks({ puzzle, result }: Solved): Solved {
  if (!hasKeyMarks(puzzle)) return { puzzle, result };
  const { marked: _marked, ...keys } = puzzle.keys;
  const { letters: _letters, ...blocks } = puzzle.blocks;
  const text = format({ ...puzzle, keys, blocks });
  return { puzzle: parse(text, { types: [puzzle.type] }), result: { ...result, key: undefined } };
}

function shown(given: Solved, hasKey: boolean): Shown {
  const { puzzle, result } = hasKey ? given : withoutKeyMarks(given);
  const entry = hasKey ? entryOf(puzzle, result) : undefined;
  return { puzzle, result, entry, bare: plainFigure(puzzle), solved: solvedFigure(puzzle, result) };
}

const nameOfExample = ({ file }: Piece): string => (file ? `the example in ${printable(file)}` : 'an example');

export class Round {
  readonly title: string;
  readonly design: Design;
  readonly sections: readonly Section[];
  readonly puzzles: readonly Printed[];
  readonly warn: (message: string) => void;
  private readonly collection: Collection;
  private readonly examples = new Map<string, Example | undefined>();
  private readonly paths = new Map<Printed, Figure | undefined>();

  constructor(collection: Collection, design: Design) {
    this.collection = collection;
    this.design = design;
    this.title = collection.title;
    this.warn = collection.warn;
    const sections = sectionsOf(collection.pieces);
    let count = 0;
    this.sections = [...sections].map(([name, pieces]) => ({
      name: name ?? (sections.size > 1 ? 'Other puzzles' : undefined),
      puzzles: pieces.map((piece) => ({ ...shown(piece, design.hasAnswerKeys), number: ++count })),
    }));
    this.puzzles = this.sections.flatMap(({ puzzles }) => puzzles);
    this.checkOwnExamples();
  }

  /** Undefined for a maze, or a flawed puzzle. */
  pathOf(printed: Printed): Figure | undefined {
    // Its time and memory are watched as those of any drawing are.
    const allow = (): void => pace(64);
    if (!this.paths.has(printed)) this.paths.set(printed, pathFigure(printed.puzzle, printed.result, allow));
    return this.paths.get(printed);
  }

  /** For the rules of a puzzle, or of one of its goals. */
  exampleOf(goal: Puzzle): Example | undefined {
    const wording = wordingOf(goal);
    if (!this.examples.has(wording)) this.examples.set(wording, this.findExample(goal));
    return this.examples.get(wording);
  }

  private findExample(goal: Puzzle): Example | undefined {
    const { hasAnswerKeys, hasStockExamples } = this.design;
    const ownExample = this.ownExampleOf(goal);
    if (ownExample) {
      const mainGoal = { puzzle: ownExample.puzzle, result: { ...ownExample.result, also: undefined } };
      return { ...shown(mainGoal, hasAnswerKeys), notes: ownExample.puzzle.keys.notes };
    }
    const example = hasStockExamples ? exampleOf(goal, this.collection) : undefined;
    return example && shown(example, hasAnswerKeys);
  }

  private ownExampleOf(goal: Puzzle): Piece | undefined {
    const ofVariant = this.design.examples.filter(({ puzzle }) => variantOf(puzzle) === variantOf(goal));
    return ofVariant.find(({ puzzle }) => wordingOf(puzzle) === wordingOf(goal)) ?? ofVariant[0];
  }

  private checkOwnExamples(): void {
    const { pieces } = this.collection;
    const used = new Set(pieces.flatMap(({ puzzle }) => goalsOf(puzzle)).map((goal) => this.ownExampleOf(goal)));
    for (const example of this.design.examples) {
      const name = nameOfExample(example);
      if (pieces.some(({ puzzle }) => isSameBoard(puzzle, example.puzzle)))
        throw new InputError(
          `${name} is also one of the puzzles, and would give it away; keep examples in a folder of their own`,
        );
      if (used.has(example)) continue;
      const variant = variantOf(example.puzzle);
      const reason = this.isAsked(variant)
        ? `an earlier one explains ${variant}`
        : `no puzzle is of its variant, ${variant}`;
      this.warn(`${name} is not printed, since ${reason}`);
    }
  }

  private isAsked(variant: string): boolean {
    return this.puzzles.some(({ puzzle }) => goalsOf(puzzle).some((goal) => variantOf(goal) === variant));
  }
}
