import { expect, test } from 'vitest';
import { circle, rectangle } from '../../src/picture/vector/drawing.ts';
import { boundsOfPath } from '../../src/studio/app/canvas/bounds.ts';
import { DisplayList } from '../../src/studio/app/canvas/display-list.ts';
import { playing } from '../../src/studio/engine/playing.ts';
import { Workbench } from '../../src/studio/engine/workbench.ts';

test.each([
  [rectangle([0, 10], [40, 30]), [0, 10, 40, 30]],
  [circle([20, -20], 15), [5, -35, 35, -5]],
  ['M0 0Q20 -40 40 0', [0, -20, 40, 0]],
  ['M10 20h0.01', [10, 20, 10.01, 20]],
])('the bounds of %s hold all of it', (path, [left, top, right, bottom]) => {
  const bounds = boundsOfPath(path);
  const spare = [left - bounds[0], top - bounds[1], bounds[2] - right, bounds[3] - bottom];
  expect(spare.filter((room) => !(room >= 0 && room <= 30))).toEqual([]);
});

test('a stroke on a large board changes only the part that it is in', () => {
  const { play } = playing(new Workbench([]));
  const subject = { text: `type: nurikabe\ngrid:\n${`${'2 . '.repeat(30)}\n`.repeat(60)}`, goal: 0 };
  const shade = (position, ...spots) =>
    play(subject, position, { kind: 'stroke', tool: 'Shade', spots, isEnded: true }, { marksMistakes: false });
  const list = new DisplayList();
  const before = shade({}, [60, 20], [60, 2380]);
  list.update(before.screen.scene.slices);
  const changes = list.update(shade(before.state, [140, 420]).screen.scene.slices);
  expect(changes).toEqual([[119, 399, 161, 441]]);
  expect(list.itemsIn([130, 410, 150, 430])[0].path).toBe('M120 400H160V440H120Z');
});
