import { InputError } from '../../base/errors.ts';
import type { Stop } from '../../base/grid.ts';
import { isComment, linesOf, type Span, slice } from '../../base/text/lines.ts';
import { printable } from '../../base/words.ts';
import { readJsonAnswer } from '../../core/json-answer.ts';
import type { Layout } from './board/layout.ts';
import { findCell, noSuchCell, wordsOfRoute } from './stops.ts';

/** A solver's answer to a maze. */
export interface MazeAnswer {
  readonly route: readonly number[];
  /** All the fields of an answer that was given as JSON, unchecked. */
  readonly fields: Readonly<Record<string, unknown>>;
}

/** The cells of a JSON list of stops, each `[row, column]` or text. */
export function cellsOfList(list: unknown, field: string, layout: Layout): number[] {
  if (!Array.isArray(list))
    throw new InputError(`the answer needs "${field}": a list of cells such as [0, 1], or of nodes`);
  return list.map((stop: unknown, index) => {
    const isPoint = Array.isArray(stop) && stop.length === 2 && stop.every(Number.isInteger);
    let cell: number | undefined;
    if (isPoint) cell = layout.find(stop as Stop);
    else if (typeof stop !== 'object') cell = findCell(layout, String(stop));
    if (cell !== undefined) return cell;
    const written = printable(JSON.stringify(stop).slice(0, 40));
    throw new InputError(`item ${index + 1} of "${field}", ${written}, is no place on this board`);
  });
}

/** The lines of an answer's text. Of a report of `check`, only the paragraph that begins with this name. */
export function linesOfAnswer(text: string, name: string): Span[] {
  const lines = [...linesOf(text)].filter((line) => !isComment(line));
  const heading = new RegExp(`^[\\s,;"]*(${name}|intended)"?\\s*:"?`, 'i');
  const first = lines.findIndex((line) => heading.test(line.text));
  if (first < 0) return lines;
  const head = slice(lines[first], heading.exec(lines[first].text)?.[0].length ?? 0);
  const rest = lines.slice(first + 1);
  const end = /[^\s,;]/.test(head.text) ? rest.findIndex((line) => !/^ +\S/.test(line.text)) : -1;
  return [head, ...(end < 0 ? rest : rest.slice(0, end))];
}

export function readRoute(lines: readonly Span[], layout: Layout): number[] {
  return lines.flatMap((line) =>
    Array.from(wordsOfRoute(layout, line.text.replaceAll('"', ' ')), ([word, offset]) => {
      const cell = findCell(layout, word);
      if (cell === undefined) throw new InputError(noSuchCell(layout, word), slice(line, offset));
      return cell;
    }),
  );
}

/** Reads a solution as JSON, a route as text, or what `check` prints. */
export function readMazeAnswer(text: string, layout: Layout): MazeAnswer {
  const fields = readJsonAnswer(text, 'route');
  const route = fields ? cellsOfList(fields.route, 'route', layout) : readRoute(linesOfAnswer(text, 'route'), layout);
  if (route.length === 0) throw new InputError('the answer is empty');
  return { route, fields: fields ?? {} };
}
