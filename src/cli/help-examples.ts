import type { Command } from 'commander';

/** By the name of each command. The tests run them. */
const EXAMPLES: Readonly<Record<string, readonly string[]>> = {
  mazewright: ['generate masyu --size 6x6 -o first.puzzle', 'check first.puzzle'],
  check: ['check draft.puzzle --explain', "check 'https://puzz.link/p?mashu/3/3/i02' --json"],
  verify: ['verify draft.puzzle answer.txt'],
  generate: ['generate slitherlink --size 8x8 --difficulty hard', 'generate lar --size 6x6 --length 20 --seed 1'],
  repair: ['repair draft.puzzle -o mended.puzzle'],
  render: ['render draft.puzzle --solution -o solution.svg'],
  book: ['book puzzles -o monday.pdf --title "Monday puzzles"', 'book puzzles -o site'],
  convert: ['convert draft.puzzle --to puzzlink'],
  studio: ['studio draft.puzzle'],
  types: ['types', 'types castle-wall'],
};

export function addExamples(program: Command): void {
  for (const command of [program, ...program.commands]) {
    const lines = EXAMPLES[command.name()]?.map((line) => `  mazewright ${line}`);
    if (lines) command.addHelpText('after', `\nExample${lines.length > 1 ? 's' : ''}:\n${lines.join('\n')}`);
  }
}
