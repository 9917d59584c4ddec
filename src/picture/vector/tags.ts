// The things that lie about a maze. Each is drawn to fit a circle of radius 8, times its scale.
import type { MarkOf } from '../picture.ts';
import { circle, cornersAround, type Item, line, moved, polygon, rounded, type Spot, written } from './drawing.ts';
import { fitted } from './lettering.ts';
import type { Theme } from './theme.ts';

export function* drawTag({ tag, text }: MarkOf<'tag'>, middle: Spot, scale: number, theme: Theme): Generator<Item> {
  const { ink, paper, hues } = theme;
  const at = (across: number, down: number): Spot => moved(middle, [across, down], scale);
  const outlined = { stroke: ink, width: 1.1 };
  const label = (spot: Spot, fill: string): Item =>
    fitted(text, spot, 9 * scale, { size: 9 * scale, fill, isBold: true });
  if (tag === 'star')
    yield {
      path: polygon(cornersAround(at(0, 0.6), 10, [7.8 * scale, 3.4 * scale])),
      fill: hues.y.strong,
      ...outlined,
    };
  if (tag === 'flag') {
    yield {
      path: polygon([at(-5.5, -7), at(7, -7), at(4.5, -2), at(7, 3), at(-5.5, 3)]),
      fill: hues.g.pale,
      ...outlined,
    };
    yield { path: line(at(-5.5, -7), at(-5.5, 8)), ...outlined, width: 1.4 };
    yield label(at(-0.3, -2), ink);
  }
  if (tag === 'key') {
    const blade = line(at(0, 1), at(0, 8.5)) + line(at(0, 5.3), at(3, 5.3)) + line(at(0, 8.5), at(3, 8.5));
    yield { path: blade, ...outlined, width: 1.5 * scale };
    yield { path: circle(at(0, -2.6), 5.4 * scale), fill: hues.y.pale, ...outlined };
    yield label(at(0, -2.9), ink);
  }
  if (tag === 'door') {
    const [foot, shoulder, otherShoulder, otherFoot] = [at(-5.5, 7), at(-5.5, -1.5), at(5.5, -1.5), at(5.5, 7)].map(
      written,
    );
    const radius = rounded(5.5 * scale);
    yield {
      path: `M${foot}L${shoulder}A${radius} ${radius} 0 0 1 ${otherShoulder}L${otherFoot}Z`,
      fill: ink,
      stroke: paper,
      width: 0.8,
    };
    yield label(at(0, 0.6), paper);
  }
}
