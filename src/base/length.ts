/** A whole number that is a `bigint` only where a `number` could not hold it, so that equal ones are `===`. */
export type Exact = number | bigint;

/** A length as results give it: a string of digits beyond 2^53. */
export type Length = number | string;

const LARGEST_NUMBER = 2 ** 53;

export function exact(value: Length | bigint): Exact {
  return typeof value === 'number' || BigInt(value) <= LARGEST_NUMBER ? Number(value) : BigInt(value);
}

export function sum(first: Exact, second: Exact): Exact {
  if (typeof first === 'number' && typeof second === 'number' && first + second < LARGEST_NUMBER) return first + second;
  return exact(BigInt(first) + BigInt(second));
}

export const asLength = (value: Exact): Length => (value <= LARGEST_NUMBER ? Number(value) : String(value));
