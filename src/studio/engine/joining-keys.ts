// Keys that follow each other quickly in one place are joined only where they make a token.
import { InputError } from '../../base/errors.ts';
import type { Editor } from '../../core/play/editor.ts';
import type { Typing } from '../../core/play/game.ts';

/**
 * A key that makes no token with those before it begins the next. Keys that make none yet, such as the number before an
 * arrow, wait for more, and are given back if no more came.
 */
function lastToken(keys: readonly string[], isToken: (keys: readonly string[]) => boolean): string {
  let starts: number[] = [];
  let latest = { start: 0, end: 0 };
  for (let end = 1; end <= keys.length; end++) {
    starts.push(end - 1);
    const start = starts.find((candidate) => isToken(keys.slice(candidate, end)));
    if (start === undefined) continue;
    // No token begins in the middle of this one.
    starts = starts.filter((candidate) => candidate <= start);
    latest = { start, end };
  }
  return keys.slice(latest.end === keys.length ? latest.start : latest.end).join('');
}

/** With just the keys of its last token. */
export function joined(typing: Typing, editor: Editor): Typing {
  if (typing.text.length < 2) return typing;
  const faultsOf = (keys: readonly string[]): number => {
    const own = { ...typing, text: keys.join('') };
    try {
      editor.apply(own);
      return editor.faultsAlone?.(own) ?? 0;
    } catch (error) {
      if (error instanceof InputError) return Number.POSITIVE_INFINITY;
      throw error;
    }
  };
  // A file may have a 12 in a Sudoku of nine rows, with a warning, but a setter who types 1 and 2 there means the 2.
  const isToken = (keys: readonly string[]): boolean => {
    const faults = faultsOf(keys);
    return Number.isFinite(faults) && (faults === 0 || faults <= faultsOf(keys.slice(-1)));
  };
  return { ...typing, text: lastToken([...typing.text], isToken) };
}
