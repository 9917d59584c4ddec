import { type Allowance, UNLIMITED } from '../../base/budget.ts';
import { InputError } from '../../base/errors.ts';
import { isComment, linesOf, type Span, slice } from '../../base/text/lines.ts';
import { readJsonAnswer } from '../../core/json-answer.ts';
import { cellsOfList, linesOfAnswer, readMazeAnswer, readRoute } from '../shared/answer.ts';
import type { Layout } from '../shared/board/layout.ts';

const MOST_CLOCK_READINGS = 8000;
const MOST_BYTES = 2 ** 27;

/** The allowance for judging an answer, which is a search of its own if the answer leaves much unsaid. */
export function judgingAllowance(allow: Allowance = UNLIMITED): Allowance {
  let readings = 0;
  let taken = 0;
  return (bytes) => {
    taken += bytes;
    if (taken > MOST_BYTES || (bytes === 0 && ++readings > MOST_CLOCK_READINGS))
      throw new InputError('this answer leaves too much to be worked out; give both its arrangement and its route');
    allow(bytes);
  };
}

/** The words of some lines, each with its place. */
export const wordsOf = (lines: readonly Span[]): Span[] =>
  lines.flatMap((line) =>
    Array.from(line.text.matchAll(/[^\s,;"]+/g), ({ 0: word, index }) => slice(line, index, index + word.length)),
  );

/** An answer as it was handed in: JSON, or text in which parts may be named, as in the report of `check`. */
export class WrittenAnswer {
  /** Unchecked, and undefined if the answer is not JSON. */
  readonly fields: Readonly<Record<string, unknown>> | undefined;
  private readonly text: string;
  private readonly layout: Layout;

  constructor(text: string, layout: Layout) {
    this.fields = readJsonAnswer(text, 'route');
    this.text = text;
    this.layout = layout;
  }

  /** The lines from a heading such as `Pieces:` to the next heading, or to a line that is not indented under it. */
  paragraph(name: string): Span[] | undefined {
    const heading = new RegExp(`^[\\s,;"]*${name}"?\\s*:`, 'i');
    if (this.fields || !this.lines().some(({ text }) => heading.test(text))) return undefined;
    const lines = linesOfAnswer(this.text, name);
    const next = lines.findIndex(({ text }, index) => index > 0 && text.includes(':'));
    return next < 0 ? lines : lines.slice(0, next);
  }

  lines(): Span[] {
    return [...linesOf(this.text)].filter((line) => !isComment(line));
  }

  route(): readonly number[] {
    const named = this.paragraph('route');
    const route = named ? readRoute(named, this.layout) : readMazeAnswer(this.text, this.layout).route;
    if (route.length === 0) throw new InputError('the route is empty');
    return route;
  }

  /** The cells of a field or a paragraph, if the answer has it. */
  cells(name: string): number[] | undefined {
    const list = this.fields?.[name];
    const lines = this.paragraph(name);
    return list === undefined ? lines && readRoute(lines, this.layout) : cellsOfList(list, name, this.layout);
  }

  /** The items of a JSON field, if the answer has it. */
  list(name: string, looks: string): unknown[] | undefined {
    const list = this.fields?.[name];
    if (list === undefined || Array.isArray(list)) return list;
    throw new InputError(`"${name}" should be a list of ${looks}`);
  }
}
