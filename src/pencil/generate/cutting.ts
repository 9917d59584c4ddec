// The ways to cut a board into regions, of which the rules choose one.
import type { Answer } from '../core/answer.ts';
import type { Texts } from '../core/board.ts';
import type { Layer } from '../core/layer.ts';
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

/** The layers that the rules about regions speak of, which in a hybrid may be several. */
export const layersOfRegions = ({ ruleSet }: PencilContext): Layer[] =>
  ruleSet.shown.filter(
    (layer) =>
      !ruleSet.deriverOf(layer) &&
      ruleSet.rules.some(({ regionPenalty, uses }) => regionPenalty && uses.some((name) => name === layer.name)),
  );

const serveSeveralLayers = (context: PencilContext): boolean => layersOfRegions(context).length > 1;

/** Few regions fit a given answer if they are rectangles, or have to fit two layers. So it is better if the answer follows them. */
export const regionsLead = (context: PencilContext): boolean =>
  context.cutsRegions && (wantsRectangles(context.ruleSet) || serveSeveralLayers(context));

/** The regions as they are. */
export const cuttingOf = (context: PencilContext, texts: Texts, answer?: Answer): Cutting =>
  new (kindFor(context))(context, texts, answer);

/** With random regions in the open cells. */
export function newCutting(context: PencilContext, texts: Texts, answer?: Answer): Cutting {
  const cutting = kindFor(context).grown(context, texts, answer);
  if (!answer && serveSeveralLayers(context)) cutting.fitted();
  return cutting;
}
