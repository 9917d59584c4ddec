// Which technique a plain use of a rule is, where the rule has not said so itself.
import { AreaSizes } from '../../sat/areas/area-sizes.ts';
import { Enclosures } from '../../sat/areas/enclosures.ts';
import { Territories } from '../../sat/areas/territories.ts';
import { TwinParts } from '../../sat/areas/twin-parts.ts';
import { ConnectedGroups } from '../../sat/connected-groups.ts';
import { Connectivity } from '../../sat/connectivity.ts';
import { Forest } from '../../sat/forest.ts';
import { GroupCounts } from '../../sat/group-counts.ts';
import { GroupSizes } from '../../sat/group-sizes.ts';
import { FALSE, type Literal, not } from '../../sat/literal.ts';
import { NoRectangles } from '../../sat/no-rectangles.ts';
import { Runs } from '../../sat/runs.ts';
import { SingleLoop } from '../../sat/single-loop.ts';
import * as basic from '../core/basic-techniques.ts';
import type { Layer } from '../core/layer.ts';
import type { Origin } from '../core/provenance.ts';
import type { RuleSet } from '../core/rule-set.ts';
import type { Technique } from '../core/technique.ts';
import type { Formula } from '../solve/formula.ts';
import type { Statements } from '../solve/statements.ts';
import type { Why } from './constraints.ts';

const OF_PROPAGATOR = new Map<unknown, Technique>([
  [SingleLoop, basic.NO_EARLY_LOOP],
  [Forest, basic.NO_EARLY_LOOP],
  [Connectivity, basic.ONLY_EXIT],
  [ConnectedGroups, basic.ONLY_EXIT],
  [Territories, basic.REACH],
  [GroupCounts, basic.ROOM_TO_GROW],
  [GroupSizes, basic.ROOM_TO_GROW],
  [AreaSizes, basic.ROOM_TO_GROW],
  [NoRectangles, basic.SHAPE],
  [TwinParts, basic.SHAPE],
  [Enclosures, basic.PARITY],
  [Runs, basic.OVERLAP],
]);

const CUT_OFF = 'something is cut off';
const FAILURES = new Map<unknown, string>([
  [SingleLoop, 'a loop closes too early'],
  [Forest, 'a loop closes'],
  [Territories, 'the areas can no longer all be completed'],
  [Connectivity, CUT_OFF],
  [ConnectedGroups, CUT_OFF],
]);

/** What has gone wrong when a propagator meets a conflict, where that has no one place. */
export const failureBy = (propagator: Why['propagator']): string | undefined => FAILURES.get(propagator?.constructor);

export const isAboutSomething = ({ clues, region, line, idea, candidates }: Origin): boolean =>
  Boolean(clues?.length || region || line || idea || candidates);

/** Whether a literal only says that something is not there. */
export function rulesOut(statements: Statements, literal: Literal): boolean {
  const statement = statements.statementOf(literal);
  const read = statement === undefined ? undefined : statements.read(statement);
  // That a cell is not blank says that something is there.
  return !read || read.holds === (read.value === ((read.layer as Layer).blank ?? false));
}

/** Whether a literal keeps a cell open for the sake of more than a neighbour that is walled in, which is harder to see. */
export function isCutCell({ propagator }: Why, literal: Literal, { board, builder, solver }: Formula): boolean {
  if (!(propagator instanceof Connectivity)) return false;
  const { literals } = builder.provenance?.connections.find((own) => own.literals.includes(literal)) ?? {};
  if (!literals) return false;
  const { trail } = solver;
  const cell = literals.indexOf(literal);
  const wasKnown = (fact: Literal): boolean => trail.heldBefore(fact, trail.position[literal >> 1]);
  const isWalledIn = (end: number): boolean =>
    wasKnown(literals[end]) && board.around(end).every((next) => next === cell || wasKnown(not(literals[next])));
  return !board.around(cell).some(isWalledIn);
}

export function techniqueOf(
  { source, constraint, propagator }: Omit<Why, 'causes'>,
  literal: Literal,
  statements: Statements,
  { rules }: RuleSet,
  isKnown: (literal: Literal) => boolean = () => false,
): Technique {
  if (source.technique) return source.technique.nameUse?.(literal, isKnown) ?? source.technique;
  if (!constraint) return OF_PROPAGATOR.get(propagator?.constructor) ?? basic.DIRECT_RULE;
  const { literals, isClause } = constraint;
  const { owns, derives, tokens } = rules[source.rule];
  if (!isAboutSomething(source)) {
    const isPair = constraint.most === 1 && literals.length === 2;
    return isPair || derives || (owns && !tokens) ? basic.ROUTINE : basic.DIRECT_RULE;
  }
  // Literals that nobody writes down stand for ways to meet the clue.
  if (literals.some((other) => other > FALSE && statements.statementOf(other) === undefined)) return basic.ALL_WAYS;
  if (isClause) return source.clues ? basic.DIRECT_CLUE : basic.DIRECT_RULE;
  return rulesOut(statements, literal) ? basic.COUNT_REACHED : basic.JUST_ENOUGH;
}
