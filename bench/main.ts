// npm run bench -- [CSPUZ_FOLDER] [--data FOLDER] [--cap SECONDS] [--type A,B] [--only A,B]. See README.md here.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { type Case, exampleCases, readCases } from './cases.ts';
import { timeColdStart } from './cold.ts';
import { checkBatch } from './command-line.ts';
import { timeContest } from './contest.ts';
import { timeCounting } from './counting.ts';
import { compareWithCspuz } from './cspuz.ts';
import { checkBesideEarlier, generateBesideEarlier } from './earlier.ts';
import { timeFractals } from './fractals.ts';
import { fuzzReaders } from './fuzz.ts';
import { measureGenres } from './genres.ts';
import { measureLargeBoards } from './large.ts';
import { fillLayouts } from './layouts.ts';
import { compareWithPublishedMazes, timeHardMazes } from './maze-grades.ts';
import { compareWithPlainSearch, measureGrowth, timeLargeMazes } from './mazes.ts';
import { timeOurs } from './measure.ts';
import { compareWithLevels, compareWithPeople, measurePaths } from './paths.ts';
import { PENCIL_TYPES, timePencilMaking, timeUsualMaking } from './pencil-making.ts';
import { timeDensePhase } from './phase.ts';
import { timePlanted } from './planted.ts';
import { timePublishing } from './publishing.ts';
import { compareWithReferee } from './referee.ts';
import { timeRepairs } from './repairs.ts';
import { confirmPlanted, confirmPublished } from './second-opinion.ts';
import { timeStudio } from './studio.ts';
import { compareWithTatham } from './tatham.ts';
import { holdTechniques } from './techniques.ts';
import { timeWalkMaking } from './walk-making.ts';
import { compareWallGenerators } from './walls.ts';

const WARM_UP_SECONDS = 0.02;
const PLANTED_SEEDS = 3;
const EDITS_PER_SEED = 11;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    data: { type: 'string', default: '../shared' },
    cap: { type: 'string', default: '20' },
    type: { type: 'string' },
    only: { type: 'string' },
    earlier: { type: 'string' },
    seeds: { type: 'string', default: '9' },
  },
});
const [cspuzFolder] = positionals;
const cap = Number(values.cap);
const leftOut: string[] = [];

function casesOr(path: string, description: string, arePencil = true): Case[] {
  const file = join(values.data, path);
  if (!existsSync(file)) leftOut.push(`${description} (${file} is missing), for which the examples stand in`);
  const cases = existsSync(file) ? readCases(file) : exampleCases(arePencil);
  return cases.filter(({ type }) => values.type?.split(',').includes(type) ?? true);
}

const chosenTypes = (): string[] => PENCIL_TYPES.filter((type) => values.type?.split(',').includes(type) ?? true);

const heading = (title: string): void => console.log(`\n## ${title}\n`);

if (cspuzFolder && !existsSync(join(cspuzFolder, 'solverWorker.js'))) {
  console.error(`${cspuzFolder} should hold cspuz's solverWorker.js and cspuz_solver_backend.wasm`);
  process.exit(2);
}

async function measurePencilPuzzles(): Promise<void> {
  const corpus = casesOr('published/pencil.jsonl', 'the published corpus');

  if (corpus.length > 0) {
    heading('Answers, times and memory');
    checkBatch(corpus);
  }

  if (cspuzFolder) {
    heading('Beside cspuz');
    for (const { text } of corpus) timeOurs(text, WARM_UP_SECONDS);
    await compareWithCspuz(corpus, resolve(cspuzFolder), cap);
  } else leftOut.push('cspuz (give its folder: npm run bench -- FOLDER)');

  const referee = resolve(values.data, 'referee.mjs');
  if (!existsSync(referee)) leftOut.push(`the clingo referee (${join(values.data, 'referee.mjs')} is missing)`);
  else if (spawnSync('clingo', ['--version']).error) leftOut.push('the clingo referee (clingo is not on the PATH)');
  else {
    heading('Beside clingo');
    await compareWithReferee(casesOr('cases/zoo.jsonl', 'the Zoo cases'), referee, cap);
  }
}

function measureMazes(): void {
  heading('Own rules beside a plain search');
  compareWithPlainSearch();
  heading('Growth with the board');
  measureGrowth();
  heading('Large mazes');
  timeLargeMazes(casesOr('cases/large-mazes.jsonl', 'the large mazes', false));
}

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}. Mean times are geometric.`);
const wants = (part: string): boolean => values.only?.split(',').includes(part) ?? true;
if (wants('pencil')) await measurePencilPuzzles();
if (wants('genres')) {
  heading('The standard genres');
  if (!cspuzFolder) leftOut.push('cspuz on the standard genres (give its folder: npm run bench -- FOLDER)');
  await measureGenres(
    casesOr('published/genres.jsonl', 'the corpus of genres'),
    cspuzFolder && resolve(cspuzFolder),
    cap,
  );
}
const allPublished = (): Case[] => [
  ...casesOr('published/pencil.jsonl', 'the published corpus'),
  ...casesOr('published/genres.jsonl', 'the corpus of genres'),
];
if (wants('cold')) {
  heading('Cold start');
  timeColdStart(allPublished(), values.type?.split(','));
}
if (wants('counting')) {
  heading('Counting the whole board');
  timeCounting(join(values.data, 'reports/castle-counts.puzzle'), cap);
}
const hasCadical = !spawnSync('cadical', ['--version']).error;
if ((wants('confirm') || wants('confirm-planted')) && !hasCadical) leftOut.push('the second opinion (install cadical)');
if (wants('confirm') && hasCadical) {
  heading('Published puzzles, confirmed by CaDiCaL');
  confirmPublished(allPublished(), cap);
}
if (wants('confirm-planted') && hasCadical) {
  heading('New and edited puzzles, confirmed by CaDiCaL');
  const types = exampleCases(true).map(({ type }) => type);
  confirmPlanted(values.type?.split(',') ?? types, PLANTED_SEEDS, EDITS_PER_SEED, cap);
}
if (wants('paths')) {
  heading('Solving paths');
  measurePaths(allPublished());
}
if (wants('techniques')) {
  heading('Techniques on large boards');
  holdTechniques(allPublished());
}
if (wants('scores')) {
  heading('Scores');
  const times = join(values.data, 'published/sudoku-times.jsonl');
  if (existsSync(times)) compareWithPeople(readCases(times));
  else leftOut.push(`people's times (${times} is missing)`);
  if (!compareWithLevels()) leftOut.push("Simon Tatham's levels (install sgt-puzzles)");
}
if (wants('earlier') && values.earlier) {
  const folder = resolve(values.earlier);
  heading('Checking beside an earlier build');
  await checkBesideEarlier(casesOr('published/pencil.jsonl', 'the published corpus'), folder);
  heading('Generating beside an earlier build');
  await generateBesideEarlier(chosenTypes(), folder, Number(values.seeds));
}
if (wants('mazes')) measureMazes();
if (wants('phase')) {
  heading('Dense phase mazes');
  timeDensePhase();
}
if (wants('fractal')) {
  heading('Fractal mazes');
  timeFractals();
}
if (wants('wall')) {
  heading('Making wall mazes');
  compareWallGenerators();
}
if (wants('walk-making')) {
  heading('Making walk mazes');
  timeWalkMaking(values.type?.split(','));
}
if (wants('maze-grades')) {
  heading('Hard mazes');
  timeHardMazes(values.type?.split(','));
  heading('Scores of published mazes');
  compareWithPublishedMazes(casesOr('published/mazes.jsonl', 'the published mazes', false));
}
if (wants('planted')) {
  heading('Making assembly and fractal mazes');
  timePlanted(values.type?.split(','));
}
if (wants('pencil-making')) {
  const types = chosenTypes();
  const referee = resolve(values.data, 'referee.mjs');
  const hasReferee = existsSync(referee) && !spawnSync('clingo', ['--version']).error;
  if (!hasReferee)
    leftOut.push(`the referee's word on new puzzles (it needs ${join(values.data, 'referee.mjs')} and clingo)`);
  heading('Making pencil puzzles');
  await timePencilMaking(types, hasReferee ? referee : undefined);
}
if (wants('tatham')) {
  heading("Beside Simon Tatham's generators");
  if (!compareWithTatham(values.type?.split(','))) leftOut.push("Simon Tatham's generators (install sgt-puzzles)");
}
if (wants('genre-making')) {
  heading('Making the standard genres');
  timeUsualMaking([...new Set(casesOr('published/genres.jsonl', 'the corpus of genres').map(({ type }) => type))]);
}
if (wants('layouts')) {
  heading('Filling layouts');
  fillLayouts(values.type?.split(','), cap);
}
if (wants('publish')) {
  heading('Publishing');
  timePublishing();
}
if (wants('studio')) {
  heading('The studio');
  await timeStudio(values.type?.split(','));
}
if (wants('contest')) {
  heading('A contest');
  await timeContest();
}
if (wants('repair')) {
  heading('Repair');
  timeRepairs(values.type?.split(','));
}
if (wants('fuzz')) {
  heading('Damaged input');
  fuzzReaders(values.type?.split(','), cap);
}
if (wants('large')) {
  heading('Ten times the usual size');
  measureLargeBoards(values.type?.split(','), cap);
}
if (leftOut.length > 0) console.log(`\nLeft out:\n${leftOut.map((what) => `- ${what}`).join('\n')}`);
