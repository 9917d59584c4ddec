// From a click on the editor's board to the new verdict on the page, for every type.
import { existsSync, readFileSync } from 'node:fs';
import { check, parse } from 'mazewright';
import { InputError } from '../src/base/errors.ts';
import { Frame } from '../src/picture/vector/frame.ts';
import { gestureOf } from '../src/studio/engine/scene.ts';
import { Workbench } from '../src/studio/engine/workbench.ts';
import { BUILT_IN_TYPES } from '../src/workshop/built-in.ts';
import { revised } from '../src/workshop/drafts.ts';
import { figure, median, printTable, seeded } from './measure.ts';
import type { Spot, StudioPage } from './studio-page.ts';

const EDITS = 5;
const MOST_TRIES = 300;
/** A type has only some of these brushes. Failing them, its first is taken. */
const BRUSHES = ['Erase', 'Hole', 'Wall', 'Border'];

const bench = new Workbench([]);

/** Making the boards takes minutes, so they are kept. Each has the command that made it. */
function boardOfType(type: string): string {
  const kept = `bench/boards/${type}.puzzle`;
  return readFileSync(existsSync(kept) ? kept : `examples/${type}.puzzle`, 'utf8');
}

/** Undefined unless the click leaves another valid puzzle. */
function textAfter(text: string, frame: Frame, tool: string, spot: Spot): string | undefined {
  try {
    const gesture = gestureOf({ kind: 'stroke', tool, spots: [spot], isSecondary: false, isEnded: true }, frame);
    const after = gesture && revised(text, bench.draft(text), bench.editor(text).apply(gesture), bench.registry);
    return after && after !== text && !bench.draft(after).problem ? after : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Clicks at random that change the puzzle, with the first brush that has enough of them. */
function clicksOn(text: string): { brush: string; clicks: { spot: Spot; text: string }[] } {
  const { brushes, picture } = bench.editor(text);
  const names = brushes.map(({ name }) => name);
  const frame = new Frame(picture);
  const next = seeded(1);
  // Beside the middle of a place, since on the line between two a pixel would decide.
  const coordinate = (axis: number): number =>
    20 * Math.ceil((frame.least[axis] + next() * (frame.most[axis] - frame.least[axis] - 24)) / 20) + 3 - axis;
  for (const tool of [...BRUSHES.filter((name) => names.includes(name)), ...names]) {
    const clicks = [];
    for (let tries = 0; tries < MOST_TRIES && clicks.length < EDITS; tries++) {
      const spot: Spot = [coordinate(0), coordinate(1)];
      const after = textAfter(text, frame, tool, spot);
      if (after) clicks.push({ spot, text: after });
    }
    if (clicks.length === EDITS) return { brush: tool.replace('=', ''), clicks };
  }
  throw new Error(`no click changes this puzzle:\n${text}`);
}

/** Each edit is undone before the next. Beside its time is that of `check` alone in Node. */
async function timeEdits(studio: StudioPage, text: string): Promise<[page: number, node: number][]> {
  const { brush, clicks } = clicksOn(text);
  const { mouse, keyboard } = studio.page;
  await studio.timeVerdict('input', () => studio.page.getByLabel('The puzzle file').fill(text));
  await studio.press(brush);
  const times: [number, number][] = [];
  for (const click of clicks) {
    await studio.pointAt(click.spot);
    const time = await studio.timeVerdict('pointerup', () => mouse.down().then(() => mouse.up()));
    await studio.timeVerdict('keydown', () => keyboard.press('Control+z'));
    const began = performance.now();
    check(parse(click.text), { timeout: 20 });
    times.push([time, performance.now() - began]);
  }
  return times;
}

export async function timeVerdicts(studio: StudioPage, types: readonly string[] | undefined): Promise<void> {
  const rows: [type: string, size: string, times: [number, number][]][] = [];
  await studio.play('type: masyu\ngrid:\n. .\n. .\n');
  await studio.edit();
  for (const { name } of BUILT_IN_TYPES.filter((type) => types?.includes(type.name) ?? true)) {
    const text = boardOfType(name);
    const puzzle = parse(text);
    rows.push([name, puzzle.type.measure(puzzle), await timeEdits(studio, text)]);
  }
  rows.push(['all', '', rows.flatMap(([, , times]) => times)]);
  printTable(
    ['type', 'size', 'edit to verdict, median ms', 'slowest, ms', 'check in Node, median ms'],
    rows.map(([type, size, times]) => {
      const [inPage, inNode] = [0, 1].map((index) => times.map((pair) => pair[index]));
      return [type, size, ...[median(inPage), Math.max(...inPage), median(inNode)].map(figure)];
    }),
  );
}
