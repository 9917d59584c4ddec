import type { Cast } from './cast.ts';
import { between, type Item, moved, polygon, rightOf, type Spot, wayFrom } from './drawing.ts';
import { TRIANGLE_SIDE } from './frame.ts';

const MARGIN = 14;

/** Four faces as large as the board's triangles, with a tab for each seam. */
export function* drawCutout(colours: readonly string[], cast: Cast): Generator<Item> {
  const { ink, quiet } = cast.theme;
  const foot = MARGIN + Math.sqrt(3) * TRIANGLE_SIDE;
  const outer: Spot[] = [
    [MARGIN + TRIANGLE_SIDE, MARGIN],
    [MARGIN + 2 * TRIANGLE_SIDE, foot],
    [MARGIN, foot],
  ];
  const inner = outer.map((corner, index) => between(corner, outer[(index + 1) % 3]));
  const named = inner.map((at, index) => ({ at, name: colours[index + 1] }));
  const faces = [named, ...outer.map((at, index) => [{ at, name: colours[0] }, named[index], named[(index + 2) % 3]])];
  for (const face of faces) {
    const middle = between(between(face[0].at, face[1].at), face[2].at, 1 / 3);
    for (const [index, { at, name }] of face.entries()) {
      const [left, right] = [1, 2].map((step) => between(at, face[(index + step) % 3].at));
      yield { path: polygon([at, left, middle, right]), fill: cast.hue(name).pale };
      yield { text: name.toUpperCase(), at: between(at, middle, 0.55), size: 10, fill: ink, isBold: true };
    }
  }
  for (const [index, corner] of outer.entries()) {
    const out = rightOf(wayFrom(inner[index], corner));
    const lip = [0.2, 0.8].map((share) => moved(between(corner, inner[index], share), out, 10));
    yield { path: polygon([corner, ...lip, inner[index]]), stroke: quiet, width: 1 };
  }
  yield { path: polygon(inner), stroke: ink, width: 1, dash: [4, 3], ends: 'cut' };
  yield { path: polygon(outer), stroke: ink, width: 1.6 };
}
