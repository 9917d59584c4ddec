import { controls } from '../../base/controls.ts';
import { InputError } from '../../base/errors.ts';
import { asLength, type Exact, sum } from '../../base/length.ts';
import { slice } from '../../base/text/lines.ts';
import { plain, quote } from '../../base/words.ts';
import { readJsonAnswer } from '../../core/json-answer.ts';
import type { Judgement, Mistake } from '../../core/puzzle-type.ts';
import { linesOfAnswer } from '../shared/answer.ts';
import {
  copiesJoining,
  type Fault,
  faultOfFinish,
  faultOfMove,
  faultOfStart,
  isAddress,
  placesOf,
} from './addresses.ts';
import type { Fractal } from './fractal.ts';
import { RULES } from './words.ts';

type Judged = Pick<Judgement, 'mistakes' | 'length'>;

/** A passage as it is claimed. A plain route is one that goes through no others. */
interface Claim {
  readonly name: unknown;
  readonly route: readonly string[];
  readonly through: readonly unknown[];
}

const wrong = ([rule, problem]: Fault, cells: string[], move?: number): Judged => ({
  mistakes: [{ rule, cells, problem, ...(move && { move }) } satisfies Mistake],
});

function addressesOf(fractal: Fractal, list: unknown): string[] {
  if (!Array.isArray(list) || list.length === 0)
    throw new InputError('the answer needs "route": a list of addresses such as "A.B.3"');
  return list.map((item, index) => {
    const address = typeof item === 'object' ? JSON.stringify(item) : plain(String(item));
    if (isAddress(fractal, address)) return address;
    throw new InputError(`item ${index + 1} of "route": ${fractal.unknown(address)}`);
  });
}

function faultOfStep(
  fractal: Fractal,
  { route, through }: Claim,
  step: number,
  claims: Map<unknown, Claim>,
): Fault | undefined {
  const from = route[step];
  const to = route[step + 1];
  if ((through[step] ?? null) === null)
    return copiesJoining(fractal, from, to).length > 0 ? undefined : faultOfMove(fractal, from, to);
  const inner = claims.get(through[step])?.route;
  if (!inner) throw new InputError(`there is no passage ${quote(String(through[step]))}`);
  const [{ copy }] = placesOf(fractal, from);
  const fits = from === copy + inner[0] && to === copy + inner.at(-1);
  return fits
    ? undefined
    : [RULES.copies, `the passage ${quote(String(through[step]))} does not lead from one to the other`];
}

/** The length of the first claim, or undefined if passages lead round in a ring. Each is added up once. */
function lengthOf(first: Claim, claims: Map<unknown, Claim>): Exact | undefined {
  const lengths = new Map<Claim, Exact | undefined>([[first, undefined]]);
  const open = [{ claim: first, step: 0, length: 0 as Exact }];
  while (open.length > 0) {
    const top = open[open.length - 1];
    const { route, through } = top.claim;
    const inner = (through[top.step] ?? null) === null ? undefined : claims.get(through[top.step]);
    if (top.step === route.length - 1) {
      lengths.set(top.claim, top.length);
      open.pop();
    } else if (inner && !lengths.has(inner)) {
      lengths.set(inner, undefined);
      open.push({ claim: inner, step: 0, length: 0 });
    } else {
      const added = inner ? lengths.get(inner) : 1;
      if (added === undefined) return undefined;
      top.length = sum(top.length, added);
      top.step++;
    }
  }
  return lengths.get(first);
}

/** The first claim is the whole route. */
function judgeClaims(fractal: Fractal, list: readonly Claim[], depths?: unknown): Judged {
  const [whole] = list;
  const claims = new Map(list.map((claim) => [claim.name, claim]));
  const first = whole.route[0];
  const last = whole.route[whole.route.length - 1];
  const badStart = faultOfStart(fractal, first);
  if (badStart) return wrong(badStart, [first]);
  for (const claim of list) {
    for (let step = 0; step + 1 < claim.route.length; step++) {
      const cells = claim.route.slice(step, step + 2);
      const fault = faultOfStep(fractal, claim, step, claims);
      if (fault)
        return list.length > 1
          ? wrong([fault[0], `in ${quote(String(claim.name))}, ${fault[1]}`], cells)
          : wrong(fault, cells, step + 1);
      const depth = Array.isArray(depths) ? depths[step] : undefined;
      if (
        depth !== undefined &&
        !copiesJoining(fractal, cells[0], cells[1]).some((copy) => copy.split('.').length - 1 === depth)
      )
        return wrong([RULES.copies, `no such wire lies at depth ${JSON.stringify(depth)}`], cells, step + 1);
    }
  }
  const badFinish = faultOfFinish(fractal, first, last);
  if (badFinish) return wrong(badFinish, [last]);
  const length = lengthOf(whole, claims);
  return length === undefined
    ? wrong([RULES.finite, 'these passages lead round in a ring'], [])
    : { mistakes: [], length: asLength(length) };
}

export function judgeSolution(
  fractal: Fractal,
  { route, depths, passages, argument }: Record<string, unknown>,
): Judged {
  if (argument !== undefined)
    throw new InputError('this is an argument for an endless route, and only a finite route can be followed');
  if (route !== undefined || !Array.isArray(passages) || passages.length === 0)
    return judgeClaims(fractal, [{ name: '', route: addressesOf(fractal, route), through: [] }], depths);
  const claims = passages.map((passage) => ({
    name: passage?.name,
    route: addressesOf(fractal, passage?.route),
    through: Array.isArray(passage.through) ? passage.through : [],
  }));
  return judgeClaims(fractal, claims);
}

export function judgeAnswer(fractal: Fractal, text: string): Judged {
  const fields = readJsonAnswer(text, 'route');
  if (fields) return judgeSolution(fractal, fields);
  const route = linesOfAnswer(text, 'route').flatMap((line) => {
    // An arrow is blanked out, so that each address keeps its column. A lone - is the finish.
    const words = plain(line.text).replace(/(?<=[^\s.,;>])->|(?<=\s)->|>/g, (arrow) => ' '.repeat(arrow.length));
    return Array.from(words.matchAll(/[^\s,;"]+/g), ({ 0: word, index }) => {
      if (isAddress(fractal, word)) return word;
      if (word.startsWith('['))
        throw new InputError(
          `a route in passages has to be given as JSON${controls.json ? `, from check ${controls.json}` : ''}`,
          slice(line, index),
        );
      throw new InputError(fractal.unknown(word), slice(line, index));
    });
  });
  if (route.length === 0) throw new InputError('the answer is empty');
  return judgeClaims(fractal, [{ name: '', route, through: [] }]);
}
