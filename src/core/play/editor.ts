// What a type needs to be edited, and the ways of editing that its families share.
import { InputError } from '../../base/errors.ts';
import { ARROWS, parseSize, type Size } from '../../base/grid.ts';
import { type Turn, turnArrow } from '../../base/turn.ts';
import { plain, quote } from '../../base/words.ts';
import type { Figure, Mark, Picture, Place } from '../../picture/picture.ts';
import type { Change } from '../making.ts';
import type { Puzzle } from '../puzzle-type.ts';
import { EMPTY, OPEN_PLACE, readClue, spell, type Token } from '../token.ts';
import type { Gesture, Stroke, Tool, Typing } from './game.ts';
import type { Motion } from './motion.ts';

export type Rows = Puzzle['blocks'][string];

/** Keys and blocks to replace. One that is undefined goes. */
export interface Revision {
  readonly keys?: Readonly<Record<string, string | undefined>>;
  readonly blocks?: Readonly<Record<string, Rows | undefined>>;
  /** What it drops or moves without having been asked to, in sentences. */
  readonly notices?: readonly string[];
}

export interface Brush extends Tool {
  /** What the setter reads, where its name has a file's code in it. */
  readonly label?: string;
  /** How its token looks on the board. */
  readonly figures?: readonly Figure[];
}

/** The name of the brush for a token is this and the token. Any token has one, whether it is listed or not. */
export const TOKEN_BRUSH = '=';

export interface Editor {
  readonly picture: Picture;
  readonly brushes: readonly Brush[];
  /** What may be typed into a cell, where anything may. */
  readonly looks?: string;
  /** Where that is, if not just in cells. */
  readonly typedOn?: Pick<Tool, 'cursor' | 'alsoOn'>;
  readonly size?: string;
  /** Whether `apply` heeds a symmetry. */
  readonly drawsTwins?: boolean;
  /** Throws an `InputError` that says why not. The turns take each place to its twins, which get the same. */
  apply(gesture: Gesture, twins?: readonly Turn[]): Revision;
  /** With this, a part of a board of squares can be selected. Throws an `InputError` that says why not. */
  moved?(motion: Motion): Revision;
  /** How many warnings a typed clue would get on a board that had no other. */
  faultsAlone?(typing: Typing): number;
  resized?(size: string): Revision;
  /** With these keys, and all else that has to change with them. */
  rekeyed?(keys: Revision['keys']): Revision;
  /** With no clues left. */
  cleared?(): Revision;
  /** With `_` in each empty place. */
  opened?(): Revision;
  placeOf?(change: Change): Place | undefined;
}

const MOST_TOKEN_BRUSHES = 44;
const LARGEST_SIDE = 200;

export const brush = (name: string, help: string, cursor: Tool['cursor'] = 'cells'): Brush => ({ name, help, cursor });

export const OPEN_BRUSH = brush('Leave open', 'Click or drag over the places that "Fill in the rest" is to fill.');
export const LOCK_BRUSH = brush('Lock', 'Click a cell that repairs must leave alone. It gets a dot.');
export const ERASER = brush('Erase', 'Click or drag to take clues away. The right button does that with any token.');

export const openMark = (at: Place): Mark => ({ shape: 'block', tone: 'grey', at });

export const mapped = (rows: Rows, change: (text: string, row: number, column: number) => string): string[][] =>
  rows.map((texts, row) => texts.map((text, column) => change(text, row, column)));

export const filled = ({ rows, columns }: Size, textAt: (row: number, column: number) => string): string[][] =>
  Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, column) => textAt(row, column)));

export const unlessEmpty = (rows: Rows): Rows | undefined => (rows.length > 0 ? rows : undefined);

export const hasOpenPlaces = ({ blocks }: Puzzle): boolean =>
  Object.values(blocks).some((rows) => rows.some((texts) => texts.includes(OPEN_PLACE)));

/** The value of a key that lists words, with this one added or taken out. */
export function withWordToggled(value: string | undefined, word: string): string | undefined {
  const words = value?.split(' ') ?? [];
  return (words.includes(word) ? words.filter((other) => other !== word) : [...words, word]).join(' ') || undefined;
}

export function readSize(text: string): Size {
  const size = parseSize(plain(text));
  if (Object.values(size).every((side) => side >= 1 && side <= LARGEST_SIDE)) return size;
  throw new InputError(`${quote(text)} should be rows and columns from 1 to ${LARGEST_SIDE}, such as 10x10`);
}

export function spelt(tokens: readonly Token[], text: string): string {
  const clean = text === OPEN_PLACE || text === EMPTY ? text : spell(tokens, text);
  if (clean !== undefined) return clean;
  throw new InputError(`${quote(text)} cannot stand here; write ${tokens.map(({ looks }) => looks).join(', ')}`);
}

/** The token with its one arrow in each direction, if it may point in all. */
function turnsOf(tokens: readonly Token[], text: string): string[] | undefined {
  const turns = [...ARROWS].map((arrow) => spell(tokens, text.slice(0, -1) + arrow));
  return /^[^^>v<]*[\^>v<]$/.test(text) && turns.every((turned, way) => turned?.endsWith(ARROWS[way]))
    ? (turns as string[])
    : undefined;
}

/** What a clue is on a turned board. Undefined if no text says the same there. */
export function turnedClue(tokens: readonly Token[], text: string, turn: Turn): string | undefined {
  const token =
    text === EMPTY || text === OPEN_PLACE ? undefined : tokens.find((own) => readClue(own, text) !== undefined);
  if (token?.turned) return token.turned(text, turn);
  return turnsOf(tokens, text) ? turnArrow(text, turn) : text;
}

/** Of a token that a drag can turn, one direction is enough. */
export function tokenBrushes(
  tokens: readonly Token[],
  texts: readonly string[],
  figuresOf: (text: string) => readonly Figure[],
): Brush[] {
  const listed = new Set(texts.map((text) => (text.length > 1 && turnsOf(tokens, text)?.[1]) || text));
  // The order must not depend on what is on the board, or the buttons would move as it is edited.
  const rank = (text: string): string =>
    `${Number(/\d/.test(text))}${text.replace(/\d+/, '').length}${text.replace(/\d+/, (digits) => digits.padStart(9, '0'))}`;
  const shown = [...listed].slice(0, MOST_TOKEN_BRUSHES).sort((one, other) => (rank(one) < rank(other) ? -1 : 1));
  return shown.map((text) => {
    const meanings = tokens.filter((token) => spell([token], text) !== undefined).map((token) => token.means);
    const means = [...new Set(meanings)].join(', or ');
    const how = turnsOf(tokens, text)
      ? 'Click a cell, or drag from it the way that the arrow is to point.'
      : 'Click or drag, or point at its place and type.';
    return { ...brush(TOKEN_BRUSH + text, `${text}: ${means}. ${how}`), figures: figuresOf(text) };
  });
}

/** The text for each cell of a stroke with a token. A cell that has the token already is emptied. */
export function painted<Cell>(
  { tool, isSecondary, places }: Stroke,
  cells: readonly Cell[],
  { tokens, blank, textAt }: { tokens: readonly Token[]; blank: string; textAt(cell: Cell): string },
): [Cell, string][] {
  if (cells.length === 0) return [];
  let text: string | undefined;
  if (isSecondary || tool === ERASER.name) text = blank;
  else if (tool === OPEN_BRUSH.name) text = OPEN_PLACE;
  else text = spelt(tokens, tool.slice(TOKEN_BRUSH.length));
  const turns = cells.length > 1 && turnsOf(tokens, text);
  if (!turns) return cells.map((cell) => [cell, textAt(cells[0]) === text ? blank : text]);
  const [down, across] = [0, 1].map((axis) => places[places.length - 1][axis] - places[0][axis]);
  const vertical = down > 0 ? 2 : 0;
  const horizontal = across > 0 ? 1 : 3;
  return [[cells[0], turns[Math.abs(down) > Math.abs(across) ? vertical : horizontal]]];
}
