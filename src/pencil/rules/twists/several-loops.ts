import { RuleError } from '../../../base/errors.ts';
import { DIRECTIONS, DOWN, RIGHT } from '../../../base/grid.ts';
import { plural } from '../../../base/words.ts';
import { numberParameter, type Signature } from '../../../core/rule-kind.ts';
import { sentences } from '../../../core/says.ts';
import type { Board } from '../../core/board.ts';
import { not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import type { Rule } from '../../core/rule.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { severalLoopsOn } from '../../layers/loop/several.ts';
import { checkLines, loopPenalty, reportPoints } from '../loop/loops.ts';

const NAME = 'several-loops';
const SHORTEST_LOOP = 4;
/** The rules that tell the inside of a loop from its outside. */
const WITH_INSIDE = ['castle-clues', 'shaded-outside'];

/** The lines are shared out among so many single loops. These are in the order of their first points, so in just one way. */
function requireCount(model: Model, count: number): void {
  const { loop } = model;
  const { points } = loop;
  if (count * SHORTEST_LOOP > points.size) {
    model.clause([]);
    return;
  }
  const parts = Array.from({ length: count }, () => model.newLoop(points));
  for (const part of parts) part.close();
  let begun = parts.map(() => model.never);
  for (const point of points.cells()) {
    const visits = parts.map((part) => part.visits(point));
    model.exactly(1, [not(loop.visits(point)), ...visits]);
    for (const [index, part] of parts.entries()) {
      if (index > 0) model.clause([not(visits[index]), begun[index - 1]]);
      for (const way of DIRECTIONS)
        model.clause([not(visits[index]), not(loop.step(point, way)), part.step(point, way)]);
      for (const way of [RIGHT, DOWN] as const) model.clause([not(part.step(point, way)), loop.step(point, way)]);
    }
    begun = begun.map((earlier, index) => model.any([earlier, visits[index]]));
  }
}

function wordsOf(count: number | undefined, on: Rule['on'], hasInside: boolean): string {
  const between = on === 'corners' ? 'neighbouring dots' : 'the centres of neighbouring cells';
  return sentences(
    `Draw ${count ? `exactly ${count}` : 'one or more'} closed loops, of horizontal and vertical lines between ${between}.`,
    `They never branch, and no ${on === 'corners' ? 'dot' : 'cell'} is visited twice.`,
    'In the other rules, “the loop” means all of them together.',
    hasInside && 'A cell is inside if an odd number of loops run round it.',
  );
}

function inPlaceOfOne(rules: readonly Rule[], count: number | undefined): Rule[] {
  const [self, other] = rules.filter(({ name }) => name === NAME);
  if (other) throw new RuleError(`${NAME} is there twice; keep one`);
  const ofLoop = rules.filter(({ uses }) => uses.includes('loop'));
  if (ofLoop.length === 0)
    throw new RuleError(`${NAME} takes the place of a type's one loop, and no rule here has a loop; leave it out`);
  const singles = ofLoop.filter(({ owns }) => owns?.name === 'loop');
  const on = [...singles, ...ofLoop].find((rule) => rule.on)?.on ?? 'cells';
  const hasInside = (board?: Board): boolean =>
    ofLoop.some(({ name = '', switchedBy }) => WITH_INSIDE.includes(name) && (!switchedBy || board?.keys[switchedBy]));
  const several: Rule = {
    ...self,
    says: (board) => wordsOf(count, on, hasInside(board)),
    uses: ['loop'],
    rewrite: undefined,
    owns: severalLoopsOn(on, count),
    // Where their number is free, one answer may be another with a loop more.
    isMinimal: count !== undefined,
    on,
    constrain(model) {
      model.loop.close();
      if (count) requireCount(model, count);
    },
    penalty: (answer, board) => loopPenalty(answer, board) + Number(answer.loop.pieces().length < 2),
    check({ loop }, board, report) {
      const { pieces, closed } = checkLines(loop, board, report);
      if (!count) return;
      if (closed.length >= count && pieces.length > count) {
        reportPoints(board, loop.points, closed[0], `this is one of more than ${count} loops`, report);
      } else if (closed.length < count && closed.length === pieces.length && !loop.steps.includes(undefined)) {
        report([], `the answer has only ${plural(closed.length, 'loop')}`);
      }
    },
  };
  // A single loop on other points stays, and is then refused as a clash.
  const isReplaced = (rule: Rule): boolean => rule === self || (singles.includes(rule) && rule.on === on);
  return rules.toSpliced(rules.findIndex(isReplaced), 0, several).filter((rule) => !isReplaced(rule));
}

const SEVERAL_LOOPS: Signature = { options: [numberParameter('count', 'there are exactly so many', 2, 2)] };

export const severalLoops = ruleKind(NAME, SEVERAL_LOOPS, ({ count }: { count?: number } = {}) => ({
  says: wordsOf(count, 'cells', false),
  phrase: count ? `${count} loops` : 'several loops',
  uses: [],
  usualSize: { rows: 8, columns: 8 },
  constrain() {},
  check() {},
  rewrite: (rules) => inPlaceOfOne(rules, count),
}));
