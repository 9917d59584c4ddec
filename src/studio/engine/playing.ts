import type { Colouring, Game, Objection, Offer, Outcome, Tool, View } from '../../core/play/game.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { type Emphasis, highlightsFor, type Mark, type Place } from '../../picture/picture.ts';
import type { Spot } from '../../picture/vector/drawing.ts';
import { emblemsOf } from '../../picture/vector/sheet.ts';
import { drawingOf } from '../../workshop/abilities/drawing.ts';
import { playingOf } from '../../workshop/abilities/playing.ts';
import { entryOf } from '../../workshop/entries.ts';
import { aboutKeyMarks, creditOf, headingOf, rulesOf, variantOf } from '../../workshop/presentation.ts';
import { goalNames } from '../../workshop/sheets.ts';
import { type Act, gestureOf, type Scene, sampleOf, sceneOf } from './scene.ts';
import type { Subject, Workbench } from './workbench.ts';

/** What does not change while a puzzle is played. */
export interface Briefing {
  readonly heading: string;
  readonly credit: string;
  /** The heading of the rules. */
  readonly variant: string;
  readonly rules: readonly string[];
  /** The name of each shape that stands for one. */
  readonly legend: readonly { readonly name: string; readonly scene: Scene }[];
  /** What the letters and pointers on the board are for. */
  readonly answerKey?: string;
  readonly notes: readonly string[];
  readonly goals: readonly string[];
  readonly tools: readonly Tool[];
  readonly colouring?: Colouring;
  readonly canDim: boolean;
  readonly hasHints: boolean;
  /** What lies beside the board, unless the game has put that on its table. */
  readonly beside: readonly Scene[];
  readonly start: unknown;
}

export interface PlayScreen extends Pick<View, 'facts' | 'next' | 'copy' | 'lacks' | 'trials'> {
  readonly scene: Scene;
  readonly walker?: Spot;
  readonly offers: readonly (Omit<Offer, 'at'> & { readonly at?: Spot })[];
  readonly counters: readonly { readonly name: string; readonly count: number; readonly scene: Scene }[];
  readonly mistakes: readonly Objection[];
  readonly refusal?: Objection;
  readonly finished?: {
    readonly length?: number;
    readonly key?: string;
    readonly says?: string;
    readonly intended: string;
  };
  /** With the spot in the net of each triangle. */
  readonly solid?: View['solid'] & { readonly spots: readonly Spot[] };
}

export interface Showing {
  readonly marksMistakes: boolean;
  readonly dimsClues?: boolean;
  readonly attention?: readonly Place[];
  /** Of a hint. */
  readonly emphasis?: Emphasis;
}

/** A position, and the puzzle file that it was reached on. */
export interface Progress {
  readonly text: string;
  readonly position: unknown;
}

const boardOf = ({ type, keys, blocks }: Puzzle): string =>
  JSON.stringify([
    blocks,
    Object.entries(keys).filter(([name]) => name in type.keys && !/^(intended|locked)$/.test(name)),
  ]);

function finishedOf(puzzle: Puzzle, { solution, length, key }: Required<View>['finished']): PlayScreen['finished'] {
  const entry = entryOf(puzzle, { solutions: [solution], length, key });
  return { length, ...entry, intended: playingOf(puzzle.type).intended?.(solution) ?? String(length) };
}

function screenOf(
  { puzzle, game, frame }: ReturnType<Workbench['game']>,
  { position, refusal }: Outcome<unknown>,
  showing: Showing,
): PlayScreen {
  const {
    picture,
    walker,
    offers = [],
    mistakes = [],
    finished,
    solid,
    counters = [],
    ...rest
  } = game.view(position, showing);
  // A run that has come to grief always says why.
  const shown = showing.marksMistakes || !game.hasHints ? mistakes : [];
  const places = [...[...shown, refusal].flatMap((objection) => objection?.places ?? []), ...(showing.attention ?? [])];
  const highlights = [
    ...new Map(places.map((at): [string, Mark] => [String(at), { shape: 'highlight', at }])).values(),
    ...(showing.emphasis ? highlightsFor(showing.emphasis) : []),
  ];
  return {
    ...rest,
    scene: sceneOf(picture, highlights),
    walker: walker && frame.locate(walker),
    offers: offers.map(({ action, label, degrees, at }) => ({ action, label, degrees, at: at && frame.locate(at) })),
    counters: counters.map(({ name, count, figures }) => ({ name, count, scene: sampleOf(figures, picture) })),
    mistakes: shown,
    refusal,
    finished: finished && finishedOf(puzzle, finished),
    solid: solid && { ...solid, spots: solid.triangles.map(({ at }) => frame.locate(at)) },
  };
}

const latestScreens = new WeakMap<Game, { readonly key: string; readonly screen: PlayScreen }>();

export const playing = (bench: Workbench) => ({
  brief(subject: Subject): Briefing {
    const whole = bench.playable(subject.text);
    const { puzzle, game } = bench.game(subject);
    const picture = drawingOf(puzzle.type).picture(puzzle);
    const { notes = [], beside = [] } = picture;
    return {
      heading: headingOf(whole),
      credit: creditOf(whole, whole.keys.title && puzzle.type.title),
      variant: variantOf(puzzle),
      rules: rulesOf(puzzle),
      legend: emblemsOf(picture).map((name) => ({ name, scene: sampleOf([{ shape: 'emblem', name }], picture) })),
      answerKey: aboutKeyMarks(puzzle),
      notes: [...notes, ...(whole.keys.notes ? [whole.keys.notes] : [])],
      goals: goalNames(whole),
      tools: game.tools,
      colouring: game.colouring,
      canDim: game.canDim ?? false,
      hasHints: game.hasHints ?? false,
      beside: game.view(game.start).picture.table ? [] : beside.map((part) => sceneOf(part)),
      start: game.start,
    };
  },

  /** What can be kept of stored progress, or undefined if it can all be. */
  resume(subject: Subject, { text, position }: Progress): { position: unknown } | undefined {
    const { puzzle, game } = bench.game(subject);
    try {
      const earlier = bench.game({ ...subject, text }).puzzle;
      const isSameType = earlier.type === puzzle.type;
      const isSame = isSameType && boardOf(earlier) === boardOf(puzzle);
      const kept = isSame ? position : ((isSameType ? game.carry?.(position, earlier) : undefined) ?? game.start);
      game.view(kept);
      return isSame ? undefined : { position: kept };
    } catch {
      // It is of a draft that can no longer be read, or has been tampered with.
      return { position: game.start };
    }
  },

  play(
    subject: Subject,
    before: unknown,
    act: Act | undefined,
    showing: Showing,
  ): { state: unknown; screen: PlayScreen } {
    const played = bench.game(subject);
    const { game, frame } = played;
    const gesture = act && gestureOf(act, frame);
    const { position, refusal } = gesture ? game.apply(before, gesture) : { position: before, refusal: undefined };
    // Most moves of a pointer change nothing, and on a large board they must not hold up the one that does.
    const key = JSON.stringify([position, refusal, showing]);
    const latest = latestScreens.get(game);
    const screen = latest?.key === key ? latest.screen : screenOf(played, { position, refusal }, showing);
    latestScreens.set(game, { key, screen });
    return { state: position, screen };
  },
});
