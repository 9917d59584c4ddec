// The contest commands and their flags. Their code, and the server's libraries, load only when one runs.

import type { Command, Option } from 'commander';
import { LOOPBACK } from '../host/listen.ts';
import { DEFAULTS } from '../workshop/budget.ts';

type Readers = Readonly<
  Record<'port' | 'positiveInteger' | 'positiveNumber' | 'wholeNumber', (text: string) => number>
>;

const USUAL_PORT = 6280;

export function addContestCommands(
  program: Command,
  { port, positiveInteger, positiveNumber, wholeNumber }: Readers,
  fontOption: () => Option,
): void {
  const contest = program.command('contest').description('hold a timed contest');
  const budgeted = (command: Command): Command =>
    command
      .option('--timeout <seconds>', 'the time budget of each puzzle', positiveNumber, DEFAULTS.timeout)
      .option('--memory <mib>', 'the memory budget of each puzzle', positiveNumber, DEFAULTS.memory);

  budgeted(
    contest
      .command('init')
      .description("make a contest's folder, with its puzzles, booklets and settings")
      .argument('<folder>', 'a new or empty folder')
      .argument('[input...]', 'your own puzzles: files, folders, links, or - for standard input')
      .option('--zoo', 'generate a Puzzle Zoo: 20 puzzles of twelve types, worth 1,000 points')
      .option('--seed <n>', 'the same seed gives the same puzzles (default: one that nobody can guess)', wholeNumber)
      .option('--jobs <n>', 'threads to use (default: all cores)', positiveInteger)
      .option('--type <type>', 'the type of a link that does not say so itself')
      .addOption(fontOption()),
  ).action(async (folder, inputs, _flags, command) =>
    (await import('./contest-init.ts')).runInit(folder, inputs, command.optsWithGlobals()),
  );

  budgeted(
    contest
      .command('serve')
      .description('run the contest in a folder')
      .argument('<folder>')
      .option('--host <address>', 'the address to listen on; 0.0.0.0 lets other machines in', LOOPBACK)
      .option('--port <n>', 'the port, or 0 for any that is free', port, USUAL_PORT)
      .addOption(fontOption())
      .option('--accept-changes', 'go on though the puzzles, the settings or the clock have changed')
      .option('--hold', "keep the results back until you end the contest on the organiser's page")
      .addOption(
        program.createOption('--publish', 'publish the results of a contest that has closed').conflicts('hold'),
      )
      .option('--new-secret', "replace the organiser's secret, and show the new one"),
  ).action(async (folder, _flags, command) =>
    (await import('./contest-serve.ts')).runServe(folder, command.optsWithGlobals()),
  );

  budgeted(
    contest
      .command('booklets')
      .description('make the booklets again after a change, without serving the contest')
      .argument('<folder>'),
  ).action(async (folder, _flags, command) =>
    (await import('./contest-booklets.ts')).runBooklets(folder, command.optsWithGlobals()),
  );

  contest
    .command('standings')
    .description('print the standings, while the server runs or after')
    .argument('<folder>')
    .option('--format <format>', 'table, csv or json', 'table')
    .action(async (folder, flags) => (await import('./contest-standings.ts')).runStandings(folder, flags));
}
