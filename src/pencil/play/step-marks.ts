// The steps of a solving path as a player sees them: the marks that they make, and the places that they rest on.
import type { Place } from '../../picture/picture.ts';
import type { ClueSheet } from '../core/clue-sheet.ts';
import type { PencilMark } from '../core/layer.ts';
import { CELLS } from '../core/places.ts';
import type { Origin } from '../core/provenance.ts';
import type { Deduction, Path } from '../explain/path.ts';
import type { Statement } from '../solve/statements.ts';
import { candidatesIn } from './numbers.ts';
import type { Page, Position } from './position.ts';

/** A mark, with its key in a position. */
export type KeyedMark = [key: string, mark: PencilMark];

/** The mark that a solver would make for a statement, if any, with its key in a position. */
function pencilled(page: Page, { layer: facts, index, value, holds }: Statement): KeyedMark[] {
  const { board, ruleSet, fills } = page;
  const layer = ruleSet.shown.find((shown) => shown === facts);
  if (layer) {
    const notBlank = value === layer.blank ? layer.pencil.provisional?.mark : undefined;
    const mark = holds ? layer.pencil.markOf(value) : notBlank;
    if (mark === undefined) return [];
    const span = layer.span?.(index, board) ?? [index];
    return span.map((spanned) => [page.keyOf(layer, layer.places.at(spanned, board)), mark]);
  }
  // Where a cell that no line visits is filled, a solver dots the others.
  const isVisited = value === true && ruleSet.shown.some(({ follows }) => follows === facts);
  const fill = fills.find((own) => ruleSet.deriverOf(own));
  return isVisited && fill ? [[page.keyOf(fill, facts.places.at(index, board)), 'dot']] : [];
}

/** Whether a mark says more than the one that a place has. */
function adds({ ruleSet }: Page, mark: PencilMark, old: PencilMark | undefined): boolean {
  if (old === undefined || candidatesIn(old).length > 0) return true;
  return mark !== old && ruleSet.shown.some(({ pencil }) => pencil.provisional?.mark === old);
}

export function marksAddedBy(page: Page, path: Path, step: Deduction, position: Position): KeyedMark[] {
  const marks = path.statementsOf(step).flatMap((statement) => pencilled(page, statement));
  return marks.filter(([key, mark]) => adds(page, mark, position[key]));
}

export function placesOfOrigin(sheet: ClueSheet, { clues = [], region, line }: Origin): Place[] {
  const placesOfCells = (cells: readonly number[]): Place[] => cells.map((cell) => CELLS.at(cell, sheet));
  const placesOfClue = (slot: number): Place[] => {
    const { place, group } = sheet.slots.get(slot);
    return group ? placesOfCells(group) : [place];
  };
  return [...placesOfCells(region ?? line ?? []), ...clues.flatMap(placesOfClue)];
}

/** Its clues, regions and lines, and the earlier marks that it uses. */
export function reasonsFor(sheet: ClueSheet, path: Path, step: Deduction): Place[] {
  const { slots, subjects, premises } = path.citationOf(step);
  const earlier = premises.flatMap((premise): Place[] => {
    const statement = path.statements.read(premise);
    if (!statement) return [CELLS.at(path.statements.cellOf(premise >> 1), sheet)];
    return [statement.layer.places.at(statement.index, sheet)];
  });
  return [...[{ clues: slots }, ...subjects].flatMap((origin) => placesOfOrigin(sheet, origin)), ...earlier];
}
