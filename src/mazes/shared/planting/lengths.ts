import { InputError } from '../../../base/errors.ts';
import type { GeneratorContext } from '../../../core/making.ts';

/** From the least to the most, both included. */
export interface Range {
  readonly least: number;
  readonly most: number;
}

export const outside = (value: number, { least, most }: Range): number => Math.max(0, least - value, value - most);

export const clamp = (value: number, { least, most }: Range): number => Math.max(least, Math.min(most, value));

/** The lengths that a goal may have. Refuses it if they are all above the longest, for which a reason is given. */
export function lengthsOf(
  { length = 1, keys }: Pick<GeneratorContext, 'length' | 'keys'>,
  longest = Number.POSITIVE_INFINITY,
  reason = '',
): Range {
  const intended = keys.intended ? Number(keys.intended) : undefined;
  if (intended !== undefined && intended < length)
    throw new InputError(`the intended length is ${intended}, and the length is to be at least ${length}`);
  const least = intended ?? length;
  if (least > longest) throw new InputError(`a length of ${least} is too much: ${reason}, so the most is ${longest}`);
  return { least, most: intended ?? longest };
}
