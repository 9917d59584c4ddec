import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { DEFAULTS } from '../workshop/budget.ts';
import { run as checkBuiltIn } from './check-built-in.ts';
import { addContestCommands } from './contest.ts';
import { errorText } from './error-text.ts';
import { addExamples } from './help-examples.ts';
import { raiseStatus, STATUS } from './output.ts';

export { checkOnThread } from './check-built-in.ts';

const INPUTS = 'puzzle or pzprv3 files, folders of .puzzle files, puzz.link or Penpa+ links, or - for standard input';
const PUZZLE = 'a file, a link, or - for standard input';

function positiveNumber(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It should be a number above 0.');
}

function positiveInteger(text: string): number {
  if (/^\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It should be a whole number from 1.');
}

function wholeNumber(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It should be a whole number of at most 15 digits.');
}

function port(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) < 2 ** 16) return Number(text);
  throw new InvalidArgumentError('It should be from 0, for any that is free, to 65535.');
}

function share(text: string): number {
  const [, digits, percent] = /^(\d+\.?\d*|\.\d+)(%?)$/.exec(text) ?? [];
  const value = Number(digits) / (percent ? 100 : 1);
  if (value <= 1) return value;
  throw new InvalidArgumentError('It should be from 0 to 1, or from 0% to 100%.');
}

const collect = (text: string, earlier: string[] = []): string[] => [...earlier, text];
const lowerCase = (text: string): string => text.toLowerCase();

const program = new Command('mazewright')
  .description('A workbench for setters of logic mazes and pencil puzzles.')
  .version(manifest.version)
  .option('--rules <module>', 'load your own types and rules from a module (may be repeated)', collect)
  .configureHelp({ showGlobalOptions: true })
  .exitOverride();

const typeOption = (): Option => new Option('--type <type>', 'the type of a link that does not say so itself');
const fontOption = (): Option =>
  new Option('--font <file>', 'a font to use first in PDF and PNG (may be repeated)').argParser(collect);
const outputOption = (): Option => new Option('-o, --output <path>', 'write to this file');
const forceOption = (): Option =>
  new Option('--force', 'replace that file even if it holds something else or is read-only');

program
  .command('check')
  .description('find out whether each puzzle has exactly one solution, and no short cut')
  .argument('<input...>', INPUTS)
  .option('--json', 'print one line of JSON for each puzzle')
  .option('--max-solutions <n>', 'count solutions no further than this', positiveInteger, DEFAULTS.maxSolutions)
  .option('--timeout <seconds>', 'the time budget of each puzzle', positiveNumber, DEFAULTS.timeout)
  .option('--memory <mib>', 'the memory budget of each puzzle', positiveNumber, DEFAULTS.memory)
  .option('--explain', "analyse it: a maze's traps and false paths, a pencil puzzle's grade and solving path")
  .addOption(new Option('--path', 'as --explain, with the board drawn at each step').implies({ explain: true }))
  .option('--jobs <n>', 'threads to use (default: all cores for a large batch)', positiveInteger)
  .addOption(typeOption())
  .action(async (inputs, _flags, command) => {
    const flags = command.optsWithGlobals();
    const run = flags.rules ? (await import('./check-own.ts')).run : checkBuiltIn;
    await run(inputs, flags);
  });

program
  .command('verify')
  .description('judge an answer, and name the rules that it breaks')
  .argument('<puzzle>', PUZZLE)
  .argument('<answer>', 'a file or -, holding a solution as JSON, a route, or a drawn grid')
  .option('--json', 'print the result as JSON')
  .option('--timeout <seconds>', "the time to look for a maze's shortest solution", positiveNumber, DEFAULTS.timeout)
  .option('--memory <mib>', 'the memory budget of that search', positiveNumber, DEFAULTS.memory)
  .addOption(typeOption())
  .action(async (puzzle, answer, _flags, command) =>
    (await import('./verify.ts')).runVerify(puzzle, answer, command.optsWithGlobals()),
  );

program
  .command('generate')
  .description('make sound puzzles')
  .argument('<type>', "a type, or a hybrid such as 'yajilin + masyu'")
  .option('--with <rule>', 'a rule to add, such as anti-knight (may be repeated)', collect)
  .option('--without <rule>', 'a rule to take away (may be repeated)', collect)
  .option('--size <size>', "rows and columns such as 10x10, of cells or of a network's nodes; any axes for wall")
  .option('--seed <n>', 'the same seed gives the same puzzle (default: a random one)', wholeNumber)
  .option('--count <n>', 'how many different ones to make, with seeds counting up', positiveInteger, 1)
  .option('--length <n>', "the least length of a maze's solution", positiveInteger)
  .option('--difficulty <level>', 'easy, medium or hard, or for a pencil puzzle also extreme', lowerCase)
  .option('--needs <technique>', 'a technique that its solving path has to use, such as x-wing', lowerCase)
  .option('--symmetry <kind>', 'none, rotational or mirror', lowerCase)
  .option('--set <key=value>', 'a key of the type, or one of its targets (may be repeated)', collect)
  .option('--also <goal>', 'a further goal for a maze, such as reverse=yes (may be repeated)', collect)
  .option('--from <template>', 'a puzzle file with _ for the places to fill')
  .option('--algorithm <name>', 'tributaries (the default), backtracker, wilson, kruskal or prim')
  .option('--braid <share>', 'the share of dead ends to remove, such as 0.3 or 30%', share)
  .option('--mask <file>', 'the shape of a flat maze, as a text or a PNG')
  .option('--solution <file>', "a text or a PNG whose dark cells a wall maze's solution is to fill")
  .option('--format <format>', 'puzzle, puzzlink, text or json; for wall, also ascii or micromouse', 'puzzle')
  .option('--jobs <n>', 'threads to use (default: all cores)', positiveInteger)
  .option('--timeout <seconds>', 'the time budget of each puzzle', positiveNumber, DEFAULTS.timeout)
  .option('--memory <mib>', 'the memory budget of each puzzle', positiveNumber, DEFAULTS.memory)
  .addOption(outputOption())
  .addOption(forceOption())
  .action(async (name, _flags, command) =>
    (await import('./generate.ts')).runGenerate(name, command.optsWithGlobals()),
  );

program
  .command('repair')
  .description('print a flawed puzzle with the smallest change found that makes it sound')
  .argument('<puzzle>', PUZZLE)
  .option('--keep <answer>', 'a file or -, holding the answer that is to be the one solution')
  .option('--all', 'also list every single change that mends it')
  .option('--timeout <seconds>', 'the time budget', positiveNumber, DEFAULTS.timeout)
  .option('--memory <mib>', 'the memory budget', positiveNumber, DEFAULTS.memory)
  .addOption(outputOption())
  .addOption(forceOption())
  .addOption(typeOption())
  .action(async (puzzle, _flags, command) =>
    (await import('./repair.ts')).runRepair(puzzle, command.optsWithGlobals()),
  );

program
  .command('render')
  .description('draw a puzzle as text, SVG, PNG or PDF')
  .argument('<puzzle>', PUZZLE)
  .option('--solution', 'draw its solution too')
  .option('--explain', 'draw its flaw: a short cut beside the intended route, or where two solutions differ')
  .addOption(
    new Option('--path', "draw a pencil puzzle's solving path, step by step").conflicts(['solution', 'explain']),
  )
  .option('--mono', 'use only black, white and grey')
  .addOption(fontOption())
  .option('--format <format>', 'text, svg, png or pdf (default: by the extension of -o, or text)')
  .option('--timeout <seconds>', 'the time to read, solve and draw it', positiveNumber, DEFAULTS.timeout)
  .option('--memory <mib>', 'the memory budget', positiveNumber, DEFAULTS.memory)
  .addOption(outputOption())
  .addOption(forceOption())
  .addOption(typeOption())
  .action(async (puzzle, _flags, command) =>
    (await import('./render.ts')).runRender(puzzle, command.optsWithGlobals()),
  );

program
  .command('book')
  .description('make a PDF booklet, or a static site')
  .argument('<input...>', INPUTS)
  .requiredOption('-o, --output <path>', 'a .pdf file, or else the folder of a site')
  .option('--title <text>', 'its title')
  .option('--settings <file>', 'a booklet\'s settings, as lines such as "layout: magazine"; flags win over it')
  .option('--layout <layout>', 'contest (the default), or magazine for rules beside each puzzle')
  .option('--paper <size>', 'a4 (the default) or letter')
  .option('--per-page <n>', 'puzzles to a page (default: 1, or about 3 in a magazine)')
  .option('--cell-size <length>', 'the side of a cell, such as 9mm')
  .option('--answer-boxes', 'ask for answer keys (the default, except in a magazine)')
  .option('--no-answer-boxes', 'print no answer boxes or keys')
  .option('--example <input>', 'your own example of a variant, or none to leave out ours (may be repeated)', collect)
  .option('--cover', 'begin with a cover (the default, except in a magazine)')
  .option('--no-cover', 'put the title on the first page of puzzles')
  .option('--notes <text>', 'a paragraph for the cover (may be repeated)', collect)
  .option('--credits <text>', 'a line of credits for the cover (may be repeated)', collect)
  .option('--logo <file>', 'a PNG, JPEG or SVG picture for the cover')
  .option('--solutions <where>', 'back (the default), none, separate, or a .pdf file')
  .option('--path', "add each pencil puzzle's solving path to the solutions")
  .option('--instructions', 'only the rules and examples')
  .option('--url <address>', "where a site will be hosted, for its feed's links")
  .option('--mono', 'use only black, white and grey')
  .addOption(fontOption())
  .option('--force', 'publish flawed puzzles too, and replace files that are not ours')
  .option('--prune', "remove a site's puzzles that are not among the inputs")
  .option('--timeout <seconds>', 'the time to check and draw each puzzle', positiveNumber, DEFAULTS.timeout)
  .option('--memory <mib>', 'the memory budget of each check, and of drawing them all', positiveNumber, DEFAULTS.memory)
  .addOption(typeOption())
  .action(async (inputs, _flags, command) => (await import('./book.ts')).runBook(inputs, command.optsWithGlobals()));

program
  .command('studio')
  .description('play and edit puzzles in the browser')
  .argument('[input...]', INPUTS)
  .option('--port <n>', 'the port on 127.0.0.1 (default: 6293, or the next that is free)', port)
  .addOption(typeOption())
  .action(async (inputs, _flags, command) =>
    (await import('./studio.ts')).runStudio(inputs, command.optsWithGlobals()),
  );

addContestCommands(program, { port, positiveInteger, positiveNumber, wholeNumber }, fontOption);

program
  .command('types')
  .description("list the types, or show one type's rules, keys, tokens and example")
  .argument('[type]')
  .option('--json', 'print JSON')
  .action(async (name, _flags, command) => (await import('./types.ts')).runTypes(name, command.optsWithGlobals()));

program
  .command('rules')
  .description('list the rules that with: can add, or those that mention a word')
  .argument('[word]')
  .option('--json', 'print JSON')
  .action(async (word, _flags, command) => (await import('./rules.ts')).runRules(word, command.optsWithGlobals()));

program
  .command('convert')
  .description('print puzzles in another form')
  .argument('<input...>', INPUTS)
  .requiredOption(
    '--to <format>',
    'puzzle, puzzlink, penpa, pzprv3, json or dimacs; for a wall maze, ascii or micromouse',
  )
  .option('--solution', 'fill in the solution, in a pzprv3 file')
  .option('--no-answer-check', 'leave the answer out of a Penpa+ link')
  .option(
    '--exclude-solution',
    'leave the solution out of a DIMACS formula, so that "unsatisfiable" confirms it as unique',
  )
  .option('--timeout <seconds>', 'the time budget of each puzzle', positiveNumber, DEFAULTS.timeout)
  .option('--memory <mib>', 'the memory budget of each puzzle', positiveNumber, DEFAULTS.memory)
  .addOption(typeOption())
  .action(async (inputs, _flags, command) =>
    (await import('./convert.ts')).runConvert(inputs, command.optsWithGlobals()),
  );

addExamples(program);

function fail(error: unknown): void {
  raiseStatus(STATUS.badInput);
  process.stderr.write(`mazewright: ${errorText(error)}\n`);
}

export async function main(): Promise<void> {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may leave once it has seen enough.
    if (error.code !== 'EPIPE') fail(error);
    process.exit();
  });
  process.stderr.on('error', () => {});

  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) fail(error);
    else if (error.exitCode !== 0) raiseStatus(STATUS.badInput);
  }
}
