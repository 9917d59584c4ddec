// node large-worker.js SECONDS < PUZZLE: the cost of reading, checking and drawing one board, in a process of its own.
import { readFileSync } from 'node:fs';
import { check, parse, render } from 'mazewright';
import { timed } from './measure.ts';

export interface Cost {
  readonly verdict: string;
  /** Of reading, checking and drawing. */
  readonly milliseconds: readonly number[];
  /** How far doing each once raised the peak of the process's memory. */
  readonly megabytes: number;
}

const STREAK_SECONDS = 0.15;

function bestTime(work: () => unknown): number {
  let best = Number.POSITIVE_INFINITY;
  for (let spent = 0; spent < STREAK_SECONDS; ) {
    const [, seconds] = timed(work);
    best = Math.min(best, seconds);
    spent += seconds;
  }
  return 1000 * best;
}

const text = readFileSync(0, 'utf8');
const budget = { timeout: Number(process.argv[2]) };
const before = process.resourceUsage().maxRSS;
const puzzle = parse(text);
const [{ verdict, solutions }, firstCheck] = timed(() => check(puzzle, budget));
const draw = (): string => render(puzzle, { solution: solutions[0], format: 'svg' });
draw();
const megabytes = (process.resourceUsage().maxRSS - before) / 1024;
// A puzzle keeps what has been worked out about it, so each check needs a new one.
const reading = bestTime(() => parse(text));
const checking = firstCheck > 1 ? 1000 * firstCheck : bestTime(() => check(parse(text), budget)) - reading;
const cost: Cost = { verdict, milliseconds: [reading, checking, bestTime(draw)], megabytes };
console.log(JSON.stringify(cost));
