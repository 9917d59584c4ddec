// The ways to cut a board into regions, of which the rules choose one.
import type { Answer } from '../core/answer.ts';
import type { Texts } from '../core/board.ts';
import { wantsRectangles } from '../core/region-shapes.ts';
import type { PencilContext } from './context.ts';
import { Partition } from './partition.ts';
import { RectanglePartition } from './rectangle-partition.ts';

/** Regions that can be changed to fit an answer. Each method gives the name of each cell's region. */
export interface Cutting {
  texts(): string[];
  /** Moves borders until every region fits the rules. Undefined if that failed. */
  fitted(): string[] | undefined;
  /** Disturbs the borders round a cell, and fits them again. */
  shaken(focus: number): string[] | undefined;
}

const kindFor = ({ ruleSet }: PencilContext): typeof Partition | typeof RectanglePartition =>
  wantsRectangles(ruleSet) ? RectanglePartition : Partition;

/** Few rectangles fit a given answer, and most of those are tiny. So it is better if the answer follows them. */
export const regionsLead = ({ ruleSet, cutsRegions }: PencilContext): boolean =>
  cutsRegions && wantsRectangles(ruleSet);

/** The regions as they are. */
export const cuttingOf = (context: PencilContext, texts: Texts, answer?: Answer): Cutting =>
  new (kindFor(context))(context, texts, answer);

/** With random regions in the open cells. */
export const newCutting = (context: PencilContext, texts: Texts, answer?: Answer): Cutting =>
  kindFor(context).grown(context, texts, answer);
