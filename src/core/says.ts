import { messageOf, RuleError } from '../base/errors.ts';

/**
 * A rule in words. A function words it for one board, and gives false or '' where the rule does not apply.
 * Called without a board, it gives the wording for the type as a whole.
 */
export type Says<Board> = string | ((board?: Board) => string | false);

export const isSays = (says: unknown): boolean => typeof says === 'string' || typeof says === 'function';

/** The words for this board, or without one for any. Empty if the rule does not apply. */
export function wordsFor<Board>(says: Says<Board>, board?: Board): string {
  try {
    return (typeof says === 'function' ? says(board) : says) || '';
  } catch (error) {
    const advice = board ? '' : '; it is also called with no board, to describe the type';
    throw new RuleError(`the function says of a rule failed: ${messageOf(error)}${advice}`, { cause: error });
  }
}

/** The words to quote at a mistake, which are never empty. */
export const quoted = <Board>(says: Says<Board>, board: Board): string => wordsFor(says, board) || wordsFor(says);

/** The words of those rules that apply. */
export const wordsOfAll = <Board>(rules: readonly Says<Board>[], board?: Board): string[] =>
  rules.map((says) => wordsFor(says, board)).filter(Boolean);

/** Joins the sentences that apply. */
export const sentences = (...parts: readonly (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
