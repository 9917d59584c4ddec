import { InputError, messageOf } from '../base/errors.ts';

const DEEPEST = 20;

/** What is nested far deeper than any answer would overflow the stack of whatever quotes it. */
function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return (
    depth > DEEPEST || (Array.isArray(value) ? value : Object.values(value)).some((item) => isTooDeep(item, depth + 1))
  );
}

/**
 * The fields of an answer, if it is written as JSON. A bare list is the field `first`, and a result of `check --json`
 * stands for its first solution.
 */
export function readJsonAnswer(written: string, first: string): Record<string, unknown> | undefined {
  if (!/^\s*[[{]/.test(written)) return undefined;
  const text = written.replace(/^\ufeff/, '');
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const offset = Number(/position (\d+)/.exec(messageOf(error))?.[1] ?? text.trimEnd().length);
    const lines = text.slice(0, offset).split(/\r\n?|\n/);
    const position = { line: lines.length, column: lines[lines.length - 1].length + 1 };
    throw new InputError(`the answer is not valid JSON: ${messageOf(error)}`, position);
  }
  if (isTooDeep(value)) throw new InputError(`the answer is nested more than ${DEEPEST} deep, which no solution is`);
  const object = (Array.isArray(value) ? { [first]: value } : value) as Record<string, unknown>;
  return (Array.isArray(object.solutions) ? object.solutions[0] : object) ?? {};
}
