// What a place of a layer may hold, and how that is said.

export type Value = boolean | number | string;

/** What is said of one place, and of several: `is shaded`, `are shaded`. */
export interface Predicate {
  readonly one: string;
  readonly many: string;
}

export const is = (what: string): Predicate => ({ one: `is ${what}`, many: `are ${what}` });
export const has = (one: string, many = one): Predicate => ({ one: `has ${one}`, many: `have ${many}` });
