import type { Text } from '../../../picture/vector/drawing.ts';

export type Bounds = readonly [left: number, top: number, right: number, bottom: number];

export const overlap = (one: Bounds, other: Bounds): boolean =>
  one[0] < other[2] && other[0] < one[2] && one[1] < other[3] && other[1] < one[3];

export const widened = ([left, top, right, bottom]: Bounds, margin: number): Bounds => [
  left - margin,
  top - margin,
  right + margin,
  bottom + margin,
];

/** With room to spare, for any font and anchor. */
export function boundsOfText({ text, size, at: [x, y] }: Text): Bounds {
  const width = size * (text.length + 1);
  return [x - width, y - size, x + width, y + size];
}

/** Of a path in the commands that drawings use, which may be a little too wide. */
export function boundsOfPath(path: string): Bounds {
  const xs: number[] = [];
  const ys: number[] = [];
  let bulge = 0;
  for (const [, command, rest] of path.matchAll(/([A-Zh])([^A-Zh]+)/g)) {
    const numbers = rest.split(' ').map(Number);
    if (command === 'H') xs.push(numbers[0]);
    else if (command === 'V') ys.push(numbers[0]);
    else if (command === 'h') bulge = Math.max(bulge, Math.abs(numbers[0]));
    else if (command === 'A') {
      const [radius, , , , , x, y] = numbers;
      bulge = Math.max(bulge, Math.min(2 * radius, Math.hypot(x - xs[xs.length - 1], y - ys[ys.length - 1])));
      xs.push(x);
      ys.push(y);
    } else for (const [index, number] of numbers.entries()) (index % 2 === 0 ? xs : ys).push(number);
  }
  return widened([Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)], bulge);
}
