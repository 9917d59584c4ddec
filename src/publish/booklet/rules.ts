// Rules across the width of a page, and the instruction booklet that is made of them.
import { plural } from '../../base/words.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import type { Drawing } from '../../picture/vector/drawing.ts';
import { goalNameOf, goalsOf, rulesOf, variantOf } from '../../workshop/presentation.ts';
import { sectionHeading, solvedExample } from './blocks.ts';
import type { Body } from './body.ts';
import { GAP, heightOf } from './pages.ts';
import { type Printed, pointsOf, type Round, wordingOf } from './round.ts';
import { bulleted, column, headline, linesOf, space } from './text.ts';

/** Of type in points, and of an example's cells in millimetres. */
const SIZES = {
  contest: { section: 19, heading: 14, text: 10, caption: 8.5, exampleCell: 6.5, exampleHeight: 120 },
  magazine: { section: 13, heading: 11, text: 8.5, caption: 7.5, exampleCell: 4.5, exampleHeight: 100 },
};

/** So that the points of puzzles under one heading fit in its line. */
const MOST_IN_RUN = 5;

export interface Explanation {
  /** A puzzle, or a further goal of one. */
  readonly goal: Puzzle;
  readonly heading?: string;
  readonly worth?: string;
  /** How its answer key is made. */
  readonly says?: string;
  readonly hasExample: boolean;
}

const answerEntry = (says: string | undefined): string | undefined => says && `Answer entry: ${says}`;

function headingOf(heading: string, worth: string, width: number, { design }: Round): Drawing {
  const lettering = { size: SIZES[design.layout].heading, fill: design.theme.ink, isBold: true };
  return column([headline(heading, worth, width, lettering), space(3)]);
}

/** In parts, after any of which a page may end. */
export function explanation(
  { goal, heading, worth = '', says, hasExample }: Explanation,
  width: number,
  round: Round,
): Drawing[] {
  const { theme, layout } = round.design;
  const sizes = SIZES[layout];
  const text = { size: sizes.text, fill: theme.ink };
  const rules = rulesOf(goal);
  const example = hasExample && round.exampleOf(goal);
  const room = { width, height: sizes.exampleHeight, cell: sizes.exampleCell };
  return [
    ...(heading ? [headingOf(heading, worth, width, round)] : []),
    ...rules.flatMap((rule) => [
      ...(rules.length > 1 ? bulleted(rule, width, text) : linesOf([rule], width, text)),
      space(3),
    ]),
    ...linesOf([answerEntry(says)], width, text),
    ...(example ? [space(7), solvedExample(example, says, room, sizes.caption, theme)] : []),
  ];
}

/** Those of a puzzle's further goals that have other rules than it has. */
export const goalsWithOwnRules = (puzzle: Puzzle): Puzzle[] =>
  goalsOf(puzzle).filter((goal) => wordingOf(goal) !== wordingOf(puzzle));

export const headingOfGoal = (goal: Puzzle, { number }: Printed): string =>
  `Further goal of puzzle ${number}: ${goalNameOf(goal)}`;

/** Neighbours with the same instructions stand under one heading. */
function runsOf(puzzles: readonly Printed[]): Printed[][] {
  const instructionsOf = ({ puzzle, entry }: Printed): string =>
    JSON.stringify([goalsOf(puzzle).map(wordingOf), entry?.says]);
  const runs: Printed[][] = [];
  for (const printed of puzzles) {
    const last = runs.at(-1);
    const joins = last && last.length < MOST_IN_RUN && instructionsOf(last[0]) === instructionsOf(printed);
    if (joins) last.push(printed);
    else runs.push([printed]);
  }
  return runs;
}

function worthOfEach(run: readonly Printed[]): string {
  const each = run.map((printed) => pointsOf([printed]));
  if (pointsOf(run) === 0) return '';
  return run.length > 1 ? `${each.join(' + ')} points` : plural(each[0], 'point');
}

/** Every puzzle has its number, its points and its rules here, but not its title or its board. */
export function addInstructions(body: Body): void {
  const { pages, round } = body;
  const { theme, layout } = round.design;
  const sizes = SIZES[layout];
  const examplePages = new Map<string, number>();
  const explain = (given: Omit<Explanation, 'hasExample'>): Drawing[] => {
    const page = examplePages.get(wordingOf(given.goal));
    const pointer = page !== undefined && round.exampleOf(given.goal) && `Its example is on page ${page}.`;
    return [
      ...explanation({ ...given, hasExample: page === undefined }, pages.width, round),
      ...linesOf([pointer], pages.width, { size: sizes.text, fill: theme.quiet }),
    ];
  };
  const add = (goal: Puzzle, heading: string, parts: readonly Drawing[], run?: readonly Printed[]): void => {
    const { page } = body.mark(heading, pages.addAll(parts, GAP + 4), run);
    if (!examplePages.has(wordingOf(goal))) examplePages.set(wordingOf(goal), page);
  };
  for (const { name, puzzles } of round.sections) {
    for (const [index, run] of runsOf(puzzles).entries()) {
      const [first] = run;
      const numbers = run.length > 1 ? `${first.number}–${first.number + run.length - 1}` : first.number;
      const heading = `${numbers}. ${variantOf(first.puzzle)}`;
      const parts = explain({ goal: first.puzzle, heading, worth: worthOfEach(run), says: first.entry?.says });
      if (index === 0 && name !== undefined) {
        const title = sectionHeading(name, puzzles, pages.width, sizes.section, theme);
        pages.reserve(Math.min(pages.height, title.height + 12 + heightOf(parts)));
        body.markSection(name, pages.add(title, 12), puzzles);
      }
      add(first.puzzle, heading, parts, run);
      for (const goal of goalsWithOwnRules(first.puzzle))
        add(goal, headingOfGoal(goal, first), explain({ goal, heading: headingOfGoal(goal, first) }));
    }
  }
}
