import type { Builder } from './builder.ts';

/** A value for each model, which the model holds. A `WeakMap` would keep whole solvers from being collected young. */
export class PerModel<Value> {
  get({ kept }: Builder): Value | undefined {
    return kept.get(this) as Value | undefined;
  }

  set({ kept }: Builder, value: Value): void {
    kept.set(this, value);
  }
}
