// A setter's own puzzle in the studio's player.
import { expect } from 'vitest';
import { parse } from '../../../src/index.ts';
import { helping } from '../../../src/studio/engine/helping.ts';
import { playing } from '../../../src/studio/engine/playing.ts';
import { Workbench } from '../../../src/studio/engine/workbench.ts';
import { strokesFor } from '../strokes.js';

export function playerOf(text, types) {
  const bench = new Workbench(types);
  return { ...playing(bench), ...helping(bench), subject: { text, goal: 0 } };
}

/** Enters the solution as a person would, and gives the last screen. No mistake may show on the way. */
export function playedThrough(text, types) {
  const { brief, play, subject } = playerOf(text, types);
  let position = brief(subject).start;
  let screen;
  for (const { tool, spots, at, text: typed, isPassing } of strokesFor(parse(text, { types }))) {
    expect(screen?.finished).toBeUndefined();
    const act = spots
      ? { kind: 'stroke', tool, spots, isSecondary: false, isEnded: true }
      : { kind: 'type', at, text: typed };
    ({ state: position, screen } = play(subject, JSON.parse(JSON.stringify(position)), act, { marksMistakes: true }));
    if (!isPassing) expect(screen.mistakes).toEqual([]);
  }
  return screen;
}
