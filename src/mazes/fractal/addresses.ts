// The direct check of a route in addresses. It looks only at the wires, one move at a time.
import { listed } from '../../base/words.ts';
import type { Fractal } from './fractal.ts';
import { aimOf, RULES } from './words.ts';

export type Fault = [rule: string, problem: string];

/** A terminal of one copy, which is named by the beginning of its addresses. */
interface Place {
  readonly copy: string;
  readonly terminal: number;
}

export const copyName = (copy: string): string => (copy === '' ? 'the outermost copy' : `copy ${copy.slice(0, -1)}`);
const cutAt = (address: string, end: number): number => (end < 0 ? 0 : address.lastIndexOf('.', end) + 1);

export function isAddress(fractal: Fractal, address: string): boolean {
  const parts = address.split('.');
  return (
    fractal.terminal(parts.pop() ?? '') !== undefined &&
    parts.every((part) => fractal.terminal(`${part}.${fractal.ports[0]}`) !== undefined)
  );
}

/** An address is a terminal of its own copy, and a port is also one of the copy around that. */
export function placesOf(fractal: Fractal, address: string): Place[] {
  const inner = cutAt(address, address.length);
  return (inner === 0 ? [0] : [inner, cutAt(address, inner - 2)]).flatMap((cut) => {
    const terminal = fractal.terminal(address.slice(cut));
    return terminal === undefined ? [] : { copy: address.slice(0, cut), terminal };
  });
}

/** The copies in which a wire leads from one address to another. */
export function copiesJoining(fractal: Fractal, from: string, to: string): string[] {
  const targets = placesOf(fractal, to);
  return placesOf(fractal, from)
    .filter(({ copy, terminal }) =>
      targets.some((target) => target.copy === copy && fractal.circuit.wires.has(terminal, target.terminal)),
    )
    .map(({ copy }) => copy);
}

/** Why no wire leads from one address to another. A wire to the same terminal of another copy is likely what was meant. */
export function faultOfMove(fractal: Fractal, from: string, to: string): Fault {
  if (copiesJoining(fractal, to, from).length > 0) return [RULES.wires, 'this wire runs only the other way'];
  const legal = placesOf(fractal, from).flatMap(({ copy, terminal }) =>
    fractal.circuit.wires.columns(terminal).map((next) => ({ copy, name: fractal.names[next] })),
  );
  const last = (address: string): string => address.slice(cutAt(address, address.length));
  const meant =
    legal.find(({ name }) => `.${to}`.endsWith(`.${name}`) && name.includes('.')) ??
    legal.find(({ name }) => last(name) === last(to));
  if (meant)
    return [RULES.copies, `this wire lies in ${copyName(meant.copy)}, and so leads to ${meant.copy}${meant.name}`];
  const ends = [...new Set(legal.map(({ copy, name }) => copy + name))];
  const shown = ends.length > 12 ? [...ends.slice(0, 12), `${ends.length - 12} more`] : ends;
  return [RULES.wires, ends.length > 0 ? `the wires from ${from} lead to ${listed(shown)}` : `no wire leaves ${from}`];
}

export function faultOfStart(fractal: Fractal, first: string): Fault | undefined {
  const { ends, ports } = fractal;
  if (ends.startsOutside)
    return ports.includes(first) ? undefined : [aimOf(fractal), 'the start is any port of the outermost copy'];
  if (ends.isInAnyCopy) return /(^|\.)\+$/.test(first) ? undefined : [aimOf(fractal), 'the start is + of any copy'];
  return first === '+' ? undefined : [aimOf(fractal), 'the start is + of the outermost copy'];
}

export function faultOfFinish(fractal: Fractal, first: string, last: string): Fault | undefined {
  const { ends, names } = fractal;
  const home = ends.isInAnyCopy ? first.slice(0, -1) : '';
  const copy = last.slice(0, cutAt(last, last.length));
  const finishes = ends.finishes.map((terminal) => names[terminal]);
  const isRightKind = finishes.includes(last.slice(copy.length)) && last !== first;
  const finish = ends.finishesOutside ? `${ends.startsOutside ? 'another' : 'any'} port` : listed(finishes, 'or');
  if (!isRightKind) return [aimOf(fractal), `the route stops here, and the finish is ${finish} of ${copyName(home)}`];
  return copy === home
    ? undefined
    : [aimOf(fractal), `this is in ${copyName(copy)}, and the finish is in ${copyName(home)}`];
}
