// Tapa's clues.
import { listed, plural } from '../../../base/words.ts';
import { defineToken, EMPTY } from '../../../core/token.ts';
import type { Answer, Fact } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { not } from '../../core/builder.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { clueSubjects, type Ways, waysOfClues } from '../ways/ways.ts';

const UNKNOWN = '?';
/** Before a clue: any runs but these. */
const DENIED = '!';

/** Clockwise, as steps down and to the right. */
const RING = [
  [-1, -1],
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
];

/** The eight places round a cell. Those off the board are undefined. */
const ringOf = (board: Board, cell: number): (number | undefined)[] =>
  RING.map(([down, right]) => board.at(board.row(cell) + down, board.column(cell) + right));

const shadingRound = ({ shaded }: Answer, board: Board, cell: number): Fact[] =>
  ringOf(board, cell).map((near) => near !== undefined && shaded[near]);

/** The clue that a finished ring would have. */
function clueOf(ring: readonly Fact[]): string {
  const runs = [0];
  const gap = ring.indexOf(false);
  for (let step = 1; step <= ring.length; step++) {
    if (ring[(gap + step) % ring.length]) runs[runs.length - 1]++;
    else runs.push(0);
  }
  return runs.filter(Boolean).sort().join('') || '0';
}

/** Whether the open cells of a ring can be filled so that it has the clue's runs. */
function mayFit(ring: readonly Fact[], clue: string): boolean {
  const open = ring.indexOf(undefined);
  if (open >= 0) return mayFit(ring.with(open, true), clue) || mayFit(ring.with(open, false), clue);
  const found = clueOf(ring);
  const unmatched = [...clue].reduce((left, length) => left.replace(length, ''), found);
  return found.length === clue.length && unmatched.length === clue.split(UNKNOWN).length - 1;
}

/** Every clue that a ring can have. */
const CLUES = '0 1 2 3 4 5 6 7 8 11 12 13 14 15 22 23 24 33 111 112 113 122 1111'.split(' ');

/** A clue is a digit or a `?` for each run, in rising order. */
const runLengths = defineToken<string>({
  looks: '0-8, 13, 1?',
  means: 'the lengths of the shaded runs round it, a digit or ? for each: 13 is a run of 1 and a run of 3',
  read: (text) => (/^(0|[1-8?]{1,4})$/.test(text) ? [...text].sort().join('') : undefined),
  write: (clue) => clue,
  values: () => CLUES,
  numerals: 'digits',
  draw: (clue) => [clue.length === 1 ? { shape: 'text', text: clue } : { shape: 'symbols', names: [...clue] }],
  legend(clue) {
    if (clue === UNKNOWN) return 'A question mark alone in its cell stands for any one number, even 0.';
    return clue.includes(UNKNOWN) && 'A question mark in a clue of several runs stands for a run of any length.';
  },
  offers: (cell, answer, board) => (answer.shaded[cell] ? [] : [clueOf(shadingRound(answer, board, cell))]),
  weaker: () => [EMPTY],
  isSwitchable: true,
  denial: (clue) => DENIED + clue,
});

const knownLayouts = new Map<string, number[][]>();

/** Every way to lay the runs of a clue round a cell, each as a 1 or a 0 for the eight places. */
function layoutsOf(clue: string): number[][] {
  const known = knownLayouts.get(clue);
  if (known) return known;
  const masks = new Set<number>();
  if (clue === '0' || clue === UNKNOWN) masks.add(0);
  if (clue === '8' || clue === UNKNOWN) masks.add(0xff);
  // Each run takes the gap after it too. A whole row is then turned to every place on the ring.
  const lay = (runs: readonly string[], from: number, mask: number): void => {
    if (runs.length === 0)
      for (let turn = 0; turn < 8; turn++) masks.add(((mask << turn) | (mask >> (8 - turn))) & 0xff);
    for (const [index, run] of runs.entries()) {
      for (let start = from; start < 8; start++) {
        for (let length = 1; start + length < 8; length++) {
          if (run === UNKNOWN || Number(run) === length)
            lay(runs.toSpliced(index, 1), start + length + 1, mask | (((1 << length) - 1) << start));
        }
      }
    }
  };
  lay([...clue], 0, 0);
  const layouts = [...masks].map((mask) => RING.map((_, place) => (mask >> place) & 1));
  knownLayouts.set(clue, layouts);
  return layouts;
}

/** Those that shade nothing off the board. */
const layoutsOn = (ring: readonly (number | undefined)[], clue: string): number[][] =>
  layoutsOf(clue).filter((layout) => ring.every((near, place) => near !== undefined || !layout[place]));

const LAYOUTS: Ways = {
  subjects: (sketch, model, board) =>
    clueSubjects(sketch, model, board.clues(runLengths), ({ cell, clue }, visit) => {
      const ring = ringOf(board, cell).map((near) => (near === undefined ? model.never : model.shaded[near]));
      for (const layout of layoutsOf(clue)) {
        const marks = ring.map((literal, place) => (layout[place] ? literal : not(literal)));
        sketch.trying(marks, visit);
      }
    }),
};

function describeRuns(clue: string): string {
  if (clue === '0') return 'no cell round it is shaded';
  return `it has ${clue.length === 1 ? 'a run' : 'runs'} of ${listed([...clue])}`;
}

export const runsAround = ruleKind('runs-around', {}, () => ({
  says: 'Cells with clues stay unshaded. A clue gives the lengths of the runs of shaded cells among the eight round it, one digit for each run, in any order. At least one unshaded cell lies between two runs.',
  uses: ['shaded'],
  tokens: [runLengths],
  techniques: waysOfClues('clue', LAYOUTS),
  constrain(model, board) {
    const { shaded } = model;
    for (const { placed } of model.possibleClues(runLengths))
      model.about([placed], () => model.clause([not(shaded[placed.cell])]));
    model.eachClue(runLengths, ({ cell, clue }) => {
      model.clause([not(shaded[cell])]);
      const ring = ringOf(board, cell);
      const literals = ring.map((near) => (near === undefined ? model.never : shaded[near]));
      const choices = literals.map((literal) => [not(literal), literal]);
      if (clue.startsWith(DENIED)) {
        for (const layout of layoutsOn(ring, clue.slice(DENIED.length)))
          model.clause(layout.map((value, place) => not(choices[place][value])));
      } else model.table(choices, layoutsOn(ring, clue));
    });
  },
  checkBoard(board, report) {
    for (const { cell, clue } of board.clues(runLengths)) {
      const ring = ringOf(board, cell);
      if (layoutsOn(ring, clue).length > 0) continue;
      const room = plural(ring.filter((near) => near !== undefined).length, 'cell');
      report([cell], `the clue is ${[...clue].join(' ')}, which does not fit into the ${room} round it`);
    }
  },
  check(answer, board, report) {
    for (const { cell, clue } of board.clues(runLengths)) {
      const ring = shadingRound(answer, board, cell);
      if (answer.shaded[cell]) report([cell], 'this clue is shaded');
      else if (!mayFit(ring, clue)) {
        const problem = ring.includes(undefined) ? 'that no longer fits' : describeRuns(clueOf(ring));
        report([cell], `the clue is ${[...clue].join(' ')}, but ${problem}`);
      }
    }
  },
}));
