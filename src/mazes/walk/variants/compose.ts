// A walk maze with some of its conditions taken away, and others added.
import { RuleError } from '../../../base/errors.ts';
import { listed } from '../../../base/words.ts';
import { entryOf } from '../../../core/rule-kind.ts';
import { sentences, wordsFor } from '../../../core/says.ts';
import type { Maze } from '../../shared/board/maze.ts';
import { hasGoodPassage, isCell, type Memory, type Proposal, type State, type WalkRule } from '../rule.ts';
import type { MovesType, WalkType } from '../type.ts';
import { borrowed } from './borrowed.ts';
import type { WalkCondition } from './condition.ts';

/** The starts and moves of a rule with further fields. One that is faulty stays as it is, for the engine to report. */
function remembering(base: WalkRule, memories: readonly Memory[]): Pick<WalkRule, 'fields' | 'start' | 'moves'> {
  return {
    fields: { ...base.fields, ...Object.fromEntries(memories.map(({ name, field }) => [name, field])) },
    start: (maze) =>
      [base.start(maze)].flat().map((start) => {
        if (typeof start !== 'object' || start === null) return start;
        const { cell = maze.start } = start as Partial<State>;
        return { ...start, ...Object.fromEntries(memories.map((memory) => [memory.name, memory.start(cell, maze)])) };
      }),
    moves(from, maze) {
      const moves = base.moves(from, maze);
      if (!Array.isArray(moves)) return moves;
      return moves.map((move: Proposal) => {
        if (!isCell(move?.cell, maze) || !hasGoodPassage(move, maze)) return move;
        const to: Record<string, unknown> = Object.assign({}, move);
        for (const memory of memories) to[memory.name] = memory.after(from, move, maze);
        return to;
      });
    },
  };
}

function finishing(base: WalkRule, conditions: readonly WalkCondition[]): Pick<WalkRule, 'reached' | 'finishSays'> {
  const tasks = conditions.flatMap(({ task }) => task ?? []);
  if (tasks.length === 0) return { reached: base.reached, finishSays: base.finishSays };
  const { reached = (state: State, maze: Maze) => maze.isFinish(state.cell) } = base;
  const proviso = `That holds only once you have ${listed(tasks.map(({ words }) => words))}.`;
  return {
    reached: (state, maze) => reached(state, maze) && tasks.every((task) => task.isDone(state, maze)),
    finishSays: (maze) => sentences(wordsFor(base.finishSays, maze), proviso),
  };
}

function ruleWith(base: WalkRule, conditions: readonly WalkCondition[]): WalkRule {
  const memories = [...new Set(conditions.flatMap((condition) => condition.memories ?? []))];
  return {
    ...base,
    ...(memories.length > 0 && remembering(base, memories)),
    ...finishing(base, conditions),
    conditions,
    memories,
  };
}

/** A condition as this type can take it. */
function fitted(condition: WalkCondition, type: MovesType): WalkCondition {
  const { name = '', parameters } = condition;
  if (!parameters) return borrowed(condition, type.rule);
  if (Object.hasOwn(type.refuses, name))
    throw new RuleError(`${type.name} cannot have ${name}, since ${type.refuses[name]}`);
  const added = (type.keys.lattice && condition.onNetwork) || condition;
  const taken = added.overlays?.find((overlay) => Object.hasOwn(type.keys, overlay.name));
  if (taken)
    throw new RuleError(`${type.name} and ${name} would both read "${taken.name}:"; give the type's key another name`);
  return added;
}

/** Throws a `RuleError` that says why, if there can be no such type. */
export function composeWalk([type, other]: readonly WalkType[], rules: readonly WalkCondition[]): MovesType {
  if (other)
    throw new RuleError(
      `${type.name} and ${other.name} cannot be joined, since each has its own way of moving; name one of them, and add conditions under with:`,
    );
  if (type.kind !== 'moves')
    throw new RuleError(
      `${type.name} takes no conditions, since its solutions are equations, whichever cells spell them`,
    );
  const base = type.rule;
  const isOwn = (rule: WalkCondition): boolean => base.conditions.includes(rule);
  const isAdded = (name?: string): boolean => rules.some((rule) => !isOwn(rule) && rule.name === name);
  const conditions = rules
    .filter((rule) => !(rule.isPartial && isAdded(rule.name)))
    .map((rule) => (isOwn(rule) ? rule : fitted(rule, type)));
  const added = conditions.filter((rule) => !isOwn(rule));
  const gone = base.conditions.filter((rule) => !conditions.includes(rule));
  const lifted = gone.filter(({ name, switchedBy }) => !isAdded(name) && !switchedBy);
  const variant = type.varied(ruleWith(base, conditions), {
    gone,
    overlays: added.flatMap(({ overlays = [] }) => overlays),
  });
  // The type's bound on a route's length counts only its own states.
  const { longest: _, ...recipe } = type.recipe;
  return {
    ...variant,
    recipe: { ...recipe, edges: added.find(({ edges }) => edges)?.edges ?? recipe.edges },
    undone: [
      ...added.map((rule) => {
        const replaced = gone.filter(({ name }) => name === rule.name).filter(({ isPartial }) => isPartial);
        const others = conditions.filter((condition) => condition !== rule);
        return { change: entryOf(rule), rule: ruleWith(base, [...others, ...replaced]) };
      }),
      ...lifted.map((rule) => ({ change: `lifting ${rule.name}`, rule: ruleWith(base, [...conditions, rule]) })),
    ],
  };
}
