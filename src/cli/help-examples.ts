import type { Command } from 'commander';

/** By the name of each command. The tests run those that need no server or contest. */
const EXAMPLES: Readonly<Record<string, readonly string[]>> = {
  mazewright: ['generate masyu --size 6x6 -o first.puzzle', 'check first.puzzle'],
  check: ['check draft.puzzle --explain', "check 'https://puzz.link/p?mashu/3/3/i02' --json"],
  verify: ['verify draft.puzzle answer.txt'],
  generate: [
    'generate slitherlink --size 8x8 --difficulty hard',
    'generate nurikabe --size 6x6 --without no-pools --with "no-shaded-run 5"',
    'generate lar --size 6x6 --length 20 --seed 1',
  ],
  repair: ['repair draft.puzzle -o mended.puzzle'],
  render: ['render draft.puzzle --solution -o solution.svg'],
  book: [
    'book puzzles -o monday.pdf --title "Monday puzzles"',
    'book puzzles -o march.pdf --layout magazine --cell-size 8mm',
    'book puzzles -o site',
  ],
  convert: ['convert draft.puzzle --to puzzlink'],
  studio: ['studio draft.puzzle'],
  contest: ['contest init zoo --zoo', 'contest serve zoo', 'contest standings zoo'],
  init: ['contest init zoo --zoo', 'contest init club examples/masyu.puzzle examples/lar.puzzle'],
  serve: ['contest serve zoo --host 0.0.0.0 --port 8080'],
  booklets: ['contest booklets zoo'],
  standings: ['contest standings zoo --format csv > standings.csv'],
  rules: ['rules', 'rules pool', 'rules no-shaded-run'],
  types: ['types', 'types castle-wall'],
};

export function addExamples(command: Command): void {
  const lines = EXAMPLES[command.name()].map((line) => `  mazewright ${line}`);
  command.addHelpText('after', `\nExample${lines.length > 1 ? 's' : ''}:\n${lines.join('\n')}`);
  for (const subcommand of command.commands) addExamples(subcommand);
}
