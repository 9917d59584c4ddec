// What every builder refuses of a rule, since a setter's module has no compiler to do that.
import { RuleError } from '../../base/errors.ts';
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
