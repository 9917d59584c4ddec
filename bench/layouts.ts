// Figures to be filled with clues. Each has about as many as published puzzles of its genre and size.
import { check, generate, InputError, OutOfBudget } from 'mazewright';
import { figure, median, printTable, timed } from './measure.ts';

const LAYOUTS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  masyu: {
    heart: `
      ..........
      ..__..__..
      ._..__.._.
      _........_
      _........_
      ._......_.
      .._...._..
      ..._.._...
      ....__....
      ..........`,
    rings: `
      ..._.._...
      ._......_.
      ....__....
      _.._.._.._
      .._...._..
      .._...._..
      _.._.._.._
      ....__....
      ._......_.
      ..._.._...`,
    diagonals: `
      .._..._...
      ._..._..._
      _..._..._.
      ..._..._..
      .._..._...
      ._..._..._
      _..._..._.
      ..._..._..
      .._..._...
      ._..._....`,
    'letter X': `
      ...._.....
      ._......_.
      .._...._..
      ..._.._...
      _...__....
      ....__..._
      ..._.._...
      .._...._..
      ._......_.
      ....._....`,
  },
  slitherlink: {
    heart: `
      .___..___.
      __..__..__
      _...__..._
      _........_
      __......__
      .__....__.
      ..__..__..
      ...____...
      _...__..._
      __......__`,
    rings: `
      ..______..
      ._......_.
      _..____.._
      _._...._._
      _._...._._
      _._...._._
      _._...._._
      _..____.._
      ._......_.
      ..______..`,
    diagonals: `
      .__...__..
      __...__...
      _...__..._
      ...__...__
      ..__...__.
      .__...__..
      __...__...
      _...__..._
      ...__...__
      ..__...__.`,
    'letters SL': `
      ____.._...
      _....._...
      ____.._...
      ..._.._...
      ____..____
      ..........
      _.....____
      _....._...
      _......__.
      ____..____`,
  },
  akari: {
    heart: `
      ..........
      ..__..__..
      ._..__.._.
      _........_
      _........_
      ._......_.
      .._...._..
      ..._.._...
      ....__....
      ..........`,
    ring: `
      ....__....
      .._...._..
      ._......_.
      ....__....
      _.._.._.._
      _.._.._.._
      ....__....
      ._......_.
      .._...._..
      ....__....`,
    diagonals: `
      .._..._...
      ._..._..._
      _..._..._.
      ..._..._..
      .._..._...
      ._..._..._
      _..._..._.
      ..._..._..
      .._..._...
      ._..._....`,
    'letter A': `
      ..........
      ....__....
      ..._.._...
      .._...._..
      .._...._..
      ..______..
      ._......_.
      ._......_.
      ._......_.
      ..........`,
  },
  nurikabe: {
    heart: `
      .........
      .._..._..
      ._.._.._.
      .........
      ._....._.
      .._..._..
      ..._._...
      ...._....
      .........`,
    ring: `
      ..........
      ..._.._...
      ._......_.
      ..........
      _..._...._
      ....._....
      ._......_.
      ..........
      ..._.._...
      ..........`,
    diagonals: `
      ...._.....
      ..._....._
      ........_.
      ._........
      _....._...
      ....._....
      ........_.
      ..._......
      .._..._...
      ..........`,
    'letter N': `
      ..........
      ._......_.
      .._.......
      ._._...._.
      ...._.....
      ._..._.._.
      ......_...
      ._......_.
      ..........
      ..........`,
  },
  sudoku: {
    heart: `
      .........
      .___.___.
      _..___.._
      _..._..._
      _......._
      ._....._.
      .__...__.
      ..._._...
      ...._....`,
    rings: `
      .._____..
      ._....._.
      _..._..._
      _.._._.._
      _._..._._
      _.._._.._
      _..._..._
      ._....._.
      .._____..`,
    diagonals: `
      .._.._.._
      ._.._.._.
      _.._.._..
      .._.._.._
      ._.._.._.
      _.._.._..
      .._.._.._
      ._.._.._.
      _.._.._..`,
    'letter S': `
      ..______.
      .__....__
      ._.......
      .__......
      .._____..
      ......__.
      ......._.
      __....__.
      .______..`,
  },
};

function fill(type: string, drawing: string, cap: number): { isWhole: boolean; outcome: string } {
  const rows = drawing.trim().split(/\s+/);
  const from = `type: ${type}\ngrid:\n${rows.map((row) => [...row].join(' ')).join('\n')}\n`;
  try {
    const puzzle = generate(type, { from, seed: 1, timeout: cap });
    const places = rows.join('');
    const differing = puzzle.blocks.grid
      .flat()
      .filter((text, cell) => (text === '.') !== (places[cell] === '.')).length;
    const { analysis } = check(puzzle, { explain: true });
    const grade = analysis && 'difficulty' in analysis ? analysis.difficulty : '';
    return { isWhole: differing === 0, outcome: `${differing === 0 ? 'whole' : `differs in ${differing}`}, ${grade}` };
  } catch (error) {
    if (error instanceof OutOfBudget) return { isWhole: false, outcome: 'out of time' };
    if (error instanceof InputError) return { isWhole: false, outcome: 'refused' };
    throw error;
  }
}

export function fillLayouts(types: readonly string[] | undefined, cap: number): void {
  const runs = Object.entries(LAYOUTS)
    .filter(([type]) => types?.includes(type) ?? true)
    .flatMap(([type, drawings]) =>
      Object.entries(drawings).map(([name, drawing]) => {
        const [filled, seconds] = timed(() => fill(type, drawing, cap));
        return { ...filled, type, name, seconds, clues: drawing.split('_').length - 1 };
      }),
    );
  printTable(
    ['type', 'layout', 'clues', 'outcome', 'CPU, s'],
    runs.map(({ type, name, clues, outcome, seconds }) => [type, name, String(clues), outcome, figure(seconds)]),
  );
  const whole = runs.filter(({ isWhole }) => isWhole).length;
  console.log(
    `${whole} of ${runs.length} filled whole, in a median of ${figure(median(runs.map(({ seconds }) => seconds)))} s.`,
  );
}
