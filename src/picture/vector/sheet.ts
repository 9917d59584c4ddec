// Lays out boards with their captions, what lies beside them, and their notes.
import { marksOf, type Picture } from '../picture.ts';
import { drawBoard } from './board.ts';
import { Cast } from './cast.ts';
import type { Drawing, Item, Lettering, Text } from './drawing.ts';
import { widthOf, wrap } from './lettering.ts';
import { MONO, type Theme } from './theme.ts';

const GAP = 22;
const NARROWEST_TEXT = 320;
export const WIDEST_ROW = 1100;
const TILE_SCALE = 0.6;
const STEP_SCALE = 0.6;
const NARROWEST_STEP = 230;

export const ABOUT_STEPS =
  "Rings show a step's new marks. What it rests on is tinted, or has dashes if it is not white.";

export interface Panel {
  readonly caption?: string;
  readonly picture: Picture;
  /** The sentences of a step of a solving path. Such a board is drawn small, above them. */
  readonly text?: string;
}

/** All that one figure shows. */
export interface Sheet {
  readonly title?: string;
  readonly byline?: string;
  readonly panels: readonly Panel[];
  readonly notes?: readonly string[];
}

const scaled = ({ width, height, items }: Drawing, scale: number): Drawing => ({
  width: width * scale,
  height: height * scale,
  items: [{ at: [0, 0], scale, items }],
});

/** One under another, each in the middle. */
function stacked(parts: readonly Drawing[], gap: number): Drawing {
  const shown = parts.filter(({ height }) => height > 0);
  const width = shown.reduce((most, part) => Math.max(most, part.width), 0);
  let top = 0;
  const items = shown.map((part): Item => {
    top += part.height + gap;
    return { at: [(width - part.width) / 2, top - part.height - gap], items: part.items };
  });
  return { width, height: Math.max(0, top - gap), items };
}

/** Side by side, in as many rows as they need. */
function flowed(parts: readonly Drawing[], room: number, gap: number): Drawing {
  const rows: { width: number; height: number; items: Item[] }[] = [];
  for (const part of parts) {
    if (rows.length === 0 || rows[rows.length - 1].width + gap + part.width > room)
      rows.push({ width: -gap, height: 0, items: [] });
    const row = rows[rows.length - 1];
    row.items.push({ at: [row.width + gap, 0], items: part.items });
    row.width = row.width + gap + part.width;
    row.height = Math.max(row.height, part.height);
  }
  return stacked(rows, gap);
}

function paragraphs(texts: readonly (string | undefined)[], room: number, lettering: Lettering): Drawing {
  const { size, isBold } = lettering;
  const lines = texts.flatMap((text) => (text ? wrap(text, room, size, isBold) : []));
  const width = lines.reduce((most, text) => Math.max(most, widthOf(text, size, isBold)), 0);
  const items = lines.map((text, index): Item => ({ ...lettering, text, at: [width / 2, 1.4 * size * (index + 0.5)] }));
  return { width, height: 1.4 * size * lines.length, items };
}

/** The name of each emblem that is drawn as a shape. */
export function emblemsOf({ marks }: Picture): string[] {
  const cast = new Cast(marks, MONO);
  return [...new Set(marksOf(marks, 'emblem').map(({ name }) => name))].sort().filter((name) => cast.symbol(name));
}

function legendOf(picture: Picture, theme: Theme): Drawing[] {
  const cast = new Cast(picture.marks, theme);
  return emblemsOf(picture).flatMap((name) => {
    const symbol = cast.symbol(name);
    if (!symbol) return [];
    const shape = { path: symbol.outline([9, 9], 7), fill: symbol.hue.pale, stroke: theme.ink, width: 1.2 };
    return { width: 40, height: 18, items: [shape, { text: name, at: [27, 9], size: 13, fill: theme.ink }] };
  });
}

function drawPanel({ caption, picture }: Panel, theme: Theme): Drawing {
  const board = drawBoard(picture, theme);
  const room = Math.max(NARROWEST_TEXT, board.width);
  const beside = (picture.beside ?? []).map((sidePicture) =>
    scaled(drawBoard(sidePicture, theme), sidePicture.ground === 'spots' ? TILE_SCALE : 1),
  );
  const heading = paragraphs([caption], board.width, { size: 15, fill: theme.ink, isBold: true });
  return stacked([heading, board, flowed([...legendOf(picture, theme), ...beside], room, 8)], 8);
}

/** Side by side as far as the room goes. */
export const drawPanels = (panels: readonly Panel[], theme: Theme, room: number): Drawing =>
  flowed(
    panels.map((panel) => drawPanel(panel, theme)),
    room,
    GAP,
  );

function drawStep({ caption = '', picture, text = '' }: Panel, theme: Theme): Drawing {
  const board = scaled(drawBoard(picture, theme), STEP_SCALE);
  const width = Math.max(NARROWEST_STEP, board.width);
  const fromLeft = (words: string, lettering: Lettering): Drawing => {
    const { height, items } = paragraphs([words], width, lettering);
    const aligned = [...items].map((item) => ({ ...item, at: [0, (item as Text).at[1]], anchor: 'start' }) as Text);
    return { width, height, items: aligned };
  };
  const heading = fromLeft(caption, { size: 13, fill: theme.ink, isBold: true });
  return stacked([heading, { ...board, width }, fromLeft(text, { size: 11, fill: theme.ink })], 5);
}

/** In rows that are read like text. */
function drawSteps(panels: readonly Panel[], theme: Theme): Drawing {
  const steps = panels.map((panel) => drawStep(panel, theme));
  const pitch = steps[0].width + GAP;
  const across = Math.min(steps.length, Math.max(1, Math.floor((WIDEST_ROW + GAP) / pitch)));
  const rows: Drawing[] = [];
  for (let first = 0; first < steps.length; first += across)
    rows.push({ ...flowed(steps.slice(first, first + across), Infinity, GAP), width: across * pitch - GAP });
  return stacked(rows, GAP);
}

export const notesOf = ({ panels, notes = [] }: Sheet): string[] =>
  [...new Set([...(panels[0]?.picture.notes ?? []), ...notes])].filter(Boolean);

export const framed = ({ width, height, items }: Drawing, margin: number): Drawing => ({
  width: width + 2 * margin,
  height: height + 2 * margin,
  items: [{ at: [margin, margin], items }],
});

export function drawSheet(sheet: Sheet, theme: Theme, margin = 16): Drawing {
  const { title, byline, panels } = sheet;
  const isPath = panels[0].text !== undefined;
  const boards = isPath ? drawSteps(panels, theme) : drawPanels(panels, theme, WIDEST_ROW);
  const room = Math.max(NARROWEST_TEXT, boards.width);
  const heading = stacked(
    [
      paragraphs([title], room, { size: 21, fill: theme.ink, isBold: true }),
      paragraphs([byline, isPath ? ABOUT_STEPS : undefined], room, { size: 13, fill: theme.quiet }),
    ],
    0,
  );
  return framed(
    stacked([heading, boards, paragraphs(notesOf(sheet), room, { size: 13, fill: theme.ink })], 10),
    margin,
  );
}
