// A solved pzprv3 file as the answer to a puzzle.

import { InputError } from '../../base/errors.ts';
import { formatSize } from '../../base/grid.ts';
import { LineReader } from '../../base/text/lines.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import type { Registry } from '../../core/registry.ts';
import { asLink } from '../links.ts';
import { readMarkedFile } from './pzprv3.ts';
import { linesOfFile, linesOfLink, opensPzprFile, type PzprLines } from './pzprv3-lines.ts';
import { typedAnswer } from './pzprv3-marks.ts';

/** The file in a text, or in a link. A title or a type may stand above it, as when it is read as a puzzle. */
function findFile(text: string): PzprLines | undefined {
  if (!text.includes('pzprv3')) return undefined;
  const reader = new LineReader(text, 1);
  for (let line = reader.read(); line; line = reader.read()) {
    if (opensPzprFile(text, line)) return linesOfFile(text.slice(line.offset), line.line);
    const link = asLink(line);
    if (link?.kind === 'pzprv3') return linesOfLink(link);
  }
  return undefined;
}

/** The solver's marks as a typed answer, or undefined if the text is no pzprv3 file. Its clues may differ. */
export function readPzprAnswer(text: string, { type, rows, columns }: Puzzle, registry: Registry): string | undefined {
  const file = findFile(text);
  if (!file) return undefined;
  if (!type.links) throw new InputError(`a pzprv3 file cannot hold an answer to ${type.name}`);
  const { puzzle, genre, marks } = readMarkedFile(file, { registry, linkType: type });
  if (puzzle.type !== type) throw new InputError(`this file is ${puzzle.type.name}, but the puzzle is ${type.name}`);
  if (puzzle.rows !== rows || puzzle.columns !== columns)
    throw new InputError(
      `this file's board is ${formatSize(puzzle)}, but the puzzle's is ${formatSize({ rows, columns })}`,
    );
  // What a variant puts in the cells off its loop follows from the loop, and need not be shading.
  const isImplied = marks.lines && type.links.variantOf.includes(genre);
  return typedAnswer(marks, puzzle, isImplied ? undefined : (genre.file.filling ?? '#'));
}
