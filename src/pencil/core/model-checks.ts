// What every builder refuses of a rule, since a setter's module has no compiler to do that.
import { RuleError } from '../../base/errors.ts';
import type { Edge } from '../../sat/forest.ts';
import type { Literal } from '../../sat/literal.ts';

interface WithLayers {
  readonly layers: ReadonlyMap<string, unknown>;
}

/** Lets rules write `model.shaded`. The member is on the prototype, so that all builders keep one shape for the runtime. */
export function exposeLayer(prototype: WithLayers, name: string): void {
  if (name in prototype) return;
  Object.defineProperty(prototype, name, {
    get(this: WithLayers) {
      const literals = this.layers.get(name);
      if (literals === undefined) throw new RuleError(`model.${name} needs "${name}" in the rule's uses`);
      return literals;
    },
  });
}

export function requireLiterals(literals: readonly Literal[], variables: number): readonly Literal[] {
  for (let index = 0; index < literals.length; index++) {
    const literal = literals[index];
    if (literal >>> 0 !== literal || literal >= 2 * variables)
      throw new RuleError(`${literal} is not a literal of the model`);
  }
  return literals;
}

export function requireCount(count: number, least = Number.NEGATIVE_INFINITY): void {
  if (!Number.isInteger(count) || count < least) throw new RuleError(`a count must be a whole number, not ${count}`);
}

export function requireEdges(edges: readonly Edge[], nodes: number): void {
  const isNode = (node: number): boolean => node >>> 0 === node && node < nodes;
  if (!edges.every(({ from, to }) => isNode(from) && isNode(to) && from !== to))
    throw new RuleError(`noCycle() takes edges between two different nodes, each from 0 to ${nodes - 1}`);
}

export function requireRunLengths(lengths: readonly (number | undefined)[]): void {
  if (!lengths.every((length = 1) => Number.isInteger(length) && length > 0))
    throw new RuleError('runs() takes lengths that are whole numbers from 1');
}
