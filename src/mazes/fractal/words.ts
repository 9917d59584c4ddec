// The rules of a fractal maze as solvers read them.
import { listed } from '../../base/words.ts';
import { sentences } from '../../core/says.ts';
import type { Fractal } from './fractal.ts';

export const RULES = {
  copies:
    'Each named box is a smaller copy of the whole maze, with boxes of its own, and so on without end. Go in by a port of a box, and you are at that port on the rim of the copy. Go out by the rim, and you are at that port of the box that you entered.',
  wires:
    'A move follows a wire from one terminal (a port, + or −) to any other terminal on that wire. Wires that merely cross are not joined. Going into or out of a box costs no move.',
  oneWay: 'A wire with an arrow may be taken only in that direction.',
  outermost: 'The ports on the rim of the outermost copy lead nowhere outside.',
  finite: 'The route has finitely many moves.',
};

const ENDLESS: Readonly<Record<string, string>> = {
  infinite:
    'If no finite route exists, one that descends for ever counts. Two ports are then joined if they lead to two ports of one box, those do the same inside it, and so on without end.',
  cantor:
    'If no finite route exists, one that descends for ever, in any number of places, counts. Some pairs of ports are then joined if, supposing them joined in every box, finite routes join them in the maze itself.',
};

export const finishesInWords = (names: readonly string[]): string =>
  listed(
    names.map((name) => (name === '-' ? '−' : `port ${name}`)),
    'or',
  );

export function aimOf(fractal?: Fractal): string {
  const { startsOutside, finishesOutside, isInAnyCopy } = fractal?.ends ?? {};
  if (isInAnyCopy)
    return 'Find the shortest route, in moves, from + to − of one and the same copy. You choose the copy, and the route may climb out of it on the way.';
  const names = fractal?.ends.finishes.map((terminal) => fractal.names[terminal]) ?? ['-'];
  const start = startsOutside ? 'any port on the rim' : '+';
  const finish = finishesOutside ? `${startsOutside ? 'another' : 'any'} port on the rim` : finishesInWords(names);
  return `Find the shortest route, in moves, from ${start} to ${finish}, both in the outermost copy.`;
}

/** For one maze, or for any. */
export function wordsOfFractal(fractal?: Fractal): string[] {
  if (!fractal)
    return [
      sentences(aimOf(), 'In variants, a route begins or ends on the rim, or in a copy of your choice.'),
      RULES.copies,
      RULES.wires,
      RULES.oneWay,
      RULES.outermost,
      sentences(RULES.finite, 'In variants, it may descend for ever.'),
    ];
  return [
    aimOf(fractal),
    RULES.copies,
    RULES.wires,
    fractal.nets.some(({ isOneWay }) => isOneWay) && RULES.oneWay,
    !fractal.ends.isInAnyCopy && RULES.outermost,
    ENDLESS[fractal.allows] ?? RULES.finite,
  ].filter((sentence) => sentence !== false);
}
