import type { Size } from '../../../base/grid.ts';
import type { GeneratorContext } from '../../../core/making.ts';
import { EMPTY } from '../../../core/token.ts';

export const USUAL_EDGES = ['-', '-', EMPTY];

/** @internal How a type's boards are made, where the defaults would not do. */
export interface Recipe {
  readonly size?: Size;
  /** That of a hard maze, if the usual one has too few states for it. */
  readonly hardSize?: Size;
  /** Keys that a new maze has unless they are set otherwise. */
  readonly keys?: GeneratorContext['keys'];
  /** The tokens to draw from, each as often as it is to come. */
  cells?(size: Size): readonly string[];
  /** Those for an end that is named by a key. */
  readonly ends?: readonly string[];
  /** The largest share of the open cells that may be `#`. Without it, a search drifts to about half. */
  readonly mostBlack?: number;
  /** The letters of the ends move about while the maze is made, unless the request places them. */
  readonly movesEnds?: boolean;
  /** As they are written across. */
  readonly edges?: readonly string[];
  /** The length of each row, if they differ. Throws an `InputError` for a size that the type cannot have. */
  widths?(size: Partial<Size>, keys: GeneratorContext['keys']): readonly number[];
  /** A length that no shortest route can exceed, if one is known that is below the number of states. */
  longest?(cells: number, size: Size): number;
}
