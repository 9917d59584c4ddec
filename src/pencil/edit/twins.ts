// What a symmetry adds to a change of clues. Twins come and go together, but each may then be given a text of its own.
import { formatPoint, type Point, parsePoint, type Size } from '../../base/grid.ts';
import type { Turn } from '../../base/turn.ts';
import { type Rows, turnedClue } from '../../core/play/editor.ts';
import { EMPTY, OPEN_PLACE, spell, type Token } from '../../core/token.ts';
import { ClueForms } from '../core/clue-forms.ts';
import type { ClueSheet } from '../core/clue-sheet.ts';
import { isCage, isLine } from '../core/group-slots.ts';

export type ClueChange = readonly [slot: number, text: string];

const isNoClue = (text: string): boolean => text === EMPTY || text === OPEN_PLACE;

/** `goesOn` is for a further key of one clue, such as the 2 of 12, which the twin gets too. */
export function twinClues(
  sheet: ClueSheet,
  clues: readonly string[],
  changes: readonly ClueChange[],
  twins: readonly Turn[],
  goesOn = false,
): ClueChange[] {
  const { slots } = sheet;
  const changed = new Set(changes.map(([slot]) => slot));
  const isDot = (slot: number): boolean => slots.blockOf(slot) === 'dots';
  const isSolid = (slot: number, text: string): boolean => slots.readings(slot, text).some(([{ solid }]) => solid);
  // A sum cannot be mirrored, but its block can.
  const imageOf = (slot: number, text: string, turn: Turn): string =>
    turnedClue(slots.tokensAt(slot), text, turn) ?? new ClueForms(sheet).ground(slot, text);
  return twins.flatMap((turn) =>
    changes.flatMap(([slot, text]): ClueChange[] => {
      const twin = slots.allAt(turn.place(slots.get(slot).place, sheet)).find((other) => isDot(other) === isDot(slot));
      if (twin === undefined || changed.has(twin)) return [];
      const image = imageOf(slot, text, turn);
      if (isNoClue(image)) return isNoClue(text) ? [[twin, image]] : [];
      const isLinked = goesOn && clues[twin] === imageOf(slot, clues[slot], turn);
      const keepsItsOwn = !isNoClue(clues[twin]) && !isLinked && isSolid(twin, clues[twin]) === isSolid(slot, text);
      return keepsItsOwn || spell(slots.tokensAt(twin), image) === undefined ? [] : [[twin, image]];
    }),
  );
}

/** A block of groups after a change, with the twins of those that have come, gone or grown. */
export function withTwinGroups(token: Token, before: Rows, after: Rows, twins: readonly Turn[], size: Size): Rows {
  const clueLength = isLine(token) ? 0 : 1;
  const cellsOf = (words: readonly string[]): string[] => words.slice(clueLength);
  const shapeOf = (words: readonly string[]): string => String(isLine(token) ? words : cellsOf(words).sort());
  const has = (rows: Rows, words: readonly string[]): boolean => rows.some((row) => shapeOf(row) === shapeOf(words));
  const gone = before.filter((words) => !has(after, words));
  const come = after.filter((words) => !has(before, words));
  let rows = after;
  for (const turn of twins) {
    const turned = (name: string): string =>
      formatPoint(turn.point(parsePoint(name) as Point, size.rows - 1, size.columns - 1));
    const imageOf = (words: readonly string[]): string[] => [
      ...words.slice(0, clueLength),
      ...cellsOf(words).map(turned),
    ];
    const old = rows.filter((words) => has(gone.map(imageOf), words));
    const others = rows.filter((words) => !old.includes(words));
    const taken = new Set(isCage(token) ? others.flatMap(cellsOf) : []);
    const images = come.map(imageOf).filter((words) => !has(others, words));
    if (images.flatMap(cellsOf).some((name) => taken.has(name))) continue;
    // A cage that grows keeps its clue.
    rows = [...others, ...images.map((words) => (clueLength > 0 && old[0] ? words.with(0, old[0][0]) : words))];
  }
  return rows;
}
