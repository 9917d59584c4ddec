// Whole numbers as literals, the lowest bit first.
import { FALSE, type Literal, not } from '../../sat/literal.ts';
import type { Cnf } from './cnf.ts';

export type Bits = readonly Literal[];

export const widthOf = (largest: number): number => 32 - Math.clz32(largest);

function differ(cnf: Cnf, one: Literal, other: Literal): Literal {
  return cnf.or([cnf.and([one, not(other)]), cnf.and([not(one), other])]);
}

/** The sum must fit into so many bits. */
export function sumOf(cnf: Cnf, one: Bits, other: Bits, width: number): Bits {
  let carry = FALSE;
  return Array.from({ length: width }, (_, place) => {
    const [first, second] = [one[place] ?? FALSE, other[place] ?? FALSE];
    const half = differ(cnf, first, second);
    const bit = differ(cnf, half, carry);
    if (place < width - 1) carry = cnf.or([cnf.and([first, second]), cnf.and([half, carry])]);
    return bit;
  });
}

function requireAtLeast(cnf: Cnf, bits: Bits, least: number, when: Literal): void {
  // A bit that the bound has may be missing only if the number has a higher one that the bound lacks.
  const higher: Literal[] = [];
  for (let place = bits.length - 1; place >= 0; place--) {
    if ((least >> place) & 1) cnf.clause([not(when), bits[place], ...higher]);
    else higher.push(bits[place]);
  }
}

export function requireBetween(cnf: Cnf, bits: Bits, least: number, most: number, when: Literal): void {
  const largest = 2 ** bits.length - 1;
  if (least > largest) cnf.clause([not(when)]);
  requireAtLeast(cnf, bits, least, when);
  if (most < largest) requireAtLeast(cnf, bits.map(not), largest - most, when);
}
