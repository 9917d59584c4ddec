// Small pictures of things, each of which fills a cell.
import type { ShipPart } from '../picture.ts';
import { circle, type Item, line, moved, polygon, polyline, rectangle, type Spot, square, wayAt } from './drawing.ts';
import type { Theme } from './theme.ts';

const HULL = 13;
const BOW_DEGREES = { up: 0, right: 90, down: 180, left: 270 };

export function* drawTent(middle: Spot, { answer, paper }: Theme, scale: number): Generator<Item> {
  const triangle = (top: number, half: number): string =>
    polygon([moved(middle, [0, top], scale), moved(middle, [half, 12], scale), moved(middle, [-half, 12], scale)]);
  yield { path: triangle(-13, 15), fill: answer };
  yield { path: triangle(0, 4.5), fill: paper };
}

export function* drawMine(middle: Spot, { answer, paper }: Theme): Generator<Item> {
  const spikes = [0, 45, 90, 135].map((degrees) => line(...[-13, 13].map((far) => moved(middle, wayAt(degrees), far))));
  yield { path: spikes.join(''), stroke: answer, width: 2.4 };
  yield { path: circle(middle, 9.5), fill: answer };
  yield { path: circle(moved(middle, [-3, -3]), 2.2), fill: paper };
}

export function* drawTree(middle: Spot, { ink, hues }: Theme): Generator<Item> {
  yield { path: rectangle(moved(middle, [-2.5, 4]), moved(middle, [2.5, 16])), fill: ink };
  yield { path: circle(moved(middle, [0, -4]), 11.5), fill: hues.g.pale, stroke: ink, width: 1.6 };
}

function wave(middle: Spot, down: number): string {
  const acrosses = Array.from({ length: 25 }, (_, index) => index - HULL + 1);
  return polyline(acrosses.map((across) => moved(middle, [across, down + 2 * Math.sin(across / 2)])));
}

export function* drawShipPart(part: ShipPart, middle: Spot, ink: string): Generator<Item> {
  if (part === 'water') yield { path: wave(middle, -5) + wave(middle, 5), stroke: ink, width: 1.6 };
  else if (part === 'middle') yield { path: square(middle, HULL), fill: ink };
  else yield { path: circle(middle, HULL), fill: ink };
  if (!(part in BOW_DEGREES)) return;
  const bow = BOW_DEGREES[part as keyof typeof BOW_DEGREES];
  const beam = [90, 270].map((turn) => moved(middle, wayAt(bow + turn), HULL));
  const stern = beam.map((spot) => moved(spot, wayAt(bow), -HULL)).reverse();
  yield { path: polygon([...beam, ...stern]), fill: ink };
}
