// A picture as Penpa+'s cells and lines, at places that have no numbers yet.
import { pace } from '../../../base/pace.ts';
import {
  endsOf,
  firstCell,
  type Mark,
  type MarkOf,
  marksOf,
  type Picture,
  type Place,
  Places,
} from '../../../picture/picture.ts';
import { type Cell, FILL, INK, LETTERING, SURFACE, shrunk, toCell, wayOf } from './cell.ts';
import { type Geometry, geometryOf, middleOf } from './geometry.ts';
import { shifted } from './points.ts';

export const STROKE = { thin: 1, border: 2, medium: 4, grey: 5, dashed: 12, heavy: 21 } as const;
/** Penpa+'s pale colours, by the letters that name them. */
const HUES: Readonly<Record<string, number>> = { r: 6, b: 5, g: 2, y: 7, p: 11, o: 10, m: 9, n: 12 };
/** Its red and blue lines, and for the other colours black ones that differ in their dashes. */
const COLOURED_STROKES: Readonly<Record<string, number>> = { r: 8, b: 9, g: 13, y: 14, p: 17, o: 12 };
/** Penpa+'s list for each style of line that it has. */
export const LINE_LISTS: Readonly<Record<string, string | undefined>> = {
  thermometer: 'thermo',
  arrow: 'arrows',
  grey: 'nobulbthermo',
};
const NARROWEST_ROW = 24;

export type Line = readonly [from: Place, to: Place, style: number];

/** A level or upright line in pieces one cell long. Any other has none. */
export function piecesOf(from: Place, to: Place): [Place, Place][] {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.abs(down + across) / 2;
  if ((down !== 0 && across !== 0) || !Number.isInteger(length)) return [];
  const after = (cells: number): Place => shifted(from, [(down * cells) / length, (across * cells) / length]);
  return Array.from({ length }, (_, index) => [after(index), after(index + 1)]);
}

/** Gives each name a style: the one of its first letter if that is free, and otherwise one that is left. */
function styles(names: readonly string[], known: Readonly<Record<string, number>>): Map<string, number> {
  const free = new Map(Object.entries(known));
  const given = new Map<string, number>();
  const sorted = [...new Set(names)].filter((name) => name !== '?').sort();
  for (const name of sorted) {
    const letter = name[0].toLowerCase();
    if (free.delete(letter)) given.set(name, known[letter]);
  }
  const left = [...free.values()];
  for (const name of sorted) if (!given.has(name) && left.length > 0) given.set(name, left.shift() as number);
  return given;
}

const degreesFrom = (from: Place, to: Place): number => (Math.atan2(to[1] - from[1], from[0] - to[0]) * 180) / Math.PI;

export class Sketch {
  readonly cells: { readonly at: Place; readonly cell: Cell }[] = [];
  readonly lines: Line[] = [];
  /** The cells of each. */
  readonly cages: Place[][] = [];
  readonly clueLines: { readonly list: string | undefined; readonly through: Place[] }[] = [];
  /** What has no form in Penpa+, in words. */
  readonly lost = new Set<string>();
  readonly geometry: Geometry;

  constructor(picture: Picture) {
    this.geometry = geometryOf(picture);
    this.draw(picture, this.geometry, [0, 0]);
    let top = 2 * picture.rows + 2;
    let left = 0;
    let height = 0;
    for (const sidePicture of picture.beside ?? []) {
      if (left > 0 && left + 2 * sidePicture.columns > Math.max(NARROWEST_ROW, 2 * picture.columns)) {
        top = top + height + 2;
        left = 0;
        height = 0;
      }
      this.draw(sidePicture, geometryOf(sidePicture), [top, left]);
      left += 2 * sidePicture.columns + 2;
      height = Math.max(height, 2 * sidePicture.rows);
    }
  }

  private draw(picture: Picture, geometry: Geometry, origin: Place): void {
    const { marks } = picture;
    const locate = (at: Place): Place => shifted(geometry.locate(at), origin);
    const hues = styles(
      marks.flatMap((mark) => (mark.shape === 'colour' || mark.shape === 'emblem' ? mark.name : [])),
      HUES,
    );
    const strokes = styles(
      marks.flatMap((mark) => (mark.shape === 'link' && mark.colour) || []),
      COLOURED_STROKES,
    );
    // Where colours mean something, the ends have none.
    if (hues.size === 0 && geometry.isSquare) hues.set('S', SURFACE.green).set('F', SURFACE.red);
    for (const [from, to] of picture.walls?.() ?? [])
      for (const piece of piecesOf(from, to)) this.path(piece.map(locate), STROKE.border);
    for (const mark of marks) {
      pace();
      if (mark.shape === 'spot')
        this.spot(
          mark,
          geometry.outline(mark).map((at) => shifted(at, origin)),
          locate(mark.at),
        );
      else if (mark.shape === 'link') this.link(mark, locate, strokes);
      else this.spread(mark, locate);
    }
    const cageClues = new Set(marksOf(marks, 'cage').map(({ cells }) => String(firstCell(cells))));
    for (const marksHere of new Places(marks).all) {
      pace();
      const at = locate(marksHere[0].at);
      const whole = toCell(
        marksHere,
        (name) => hues.get(name),
        (shape) => this.lost.add(`a ${shape} in a cell that has another symbol`),
      );
      const isBetweenCells = picture.hasRimClues && marksHere[0].at.some((position) => position % 2 === 0);
      const cell = isBetweenCells ? shrunk(whole) : whole;
      if (cell.small.NW && cageClues.has(String(marksHere[0].at))) cell.small = { NE: cell.small.NW };
      if (cell.isBoxed) this.box(shifted(at, [-1, -1]), shifted(at, [1, 1]), STROKE.border);
      if (cell.surface || cell.number || cell.symbol || Object.keys(cell.small).length > 0)
        this.cells.push({ at, cell });
    }
  }

  private put(at: Place, cell: Omit<Cell, 'small'>): void {
    this.cells.push({ at, cell: { ...cell, small: {} } });
  }

  private path(places: readonly Place[], style: number): void {
    for (let index = 1; index < places.length; index++) this.lines.push([places[index - 1], places[index], style]);
  }

  private box(from: Place, to: Place, style: number): void {
    this.path([from, [from[0], to[1]], to, [to[0], from[1]], from], style);
  }

  private arrow(from: Place, to: Place): void {
    this.put(middleOf([from, to]), { symbol: [wayOf(degreesFrom(from, to)), 'arrow_N_B', 2] });
  }

  private spot({ form, facet }: MarkOf<'spot'>, corners: readonly Place[], middle: Place): void {
    if (form === 'tile') this.put(middle, { surface: SURFACE.lightGrey });
    this.path([...corners, ...corners.slice(0, 1)], STROKE.thin);
    for (const [side, label] of facet?.joins.entries() ?? []) {
      const [row, column] = middleOf([corners[side], corners[(side + 1) % 3]]);
      const outside: Place = [row + 0.4 * (row - middle[0]), column + 0.4 * (column - middle[1])];
      if (label) this.put(outside, { number: [label, INK.black, LETTERING.medium] });
    }
  }

  private link(link: MarkOf<'link'>, locate: (at: Place) => Place, strokes: ReadonlyMap<string, number>): void {
    const from = locate(link.at);
    const to = locate(link.to);
    const { colour, isOneWay } = link;
    this.path([from, to], (colour && strokes.get(colour)) || STROKE.grey);
    if (isOneWay) this.arrow(from, to);
    // A colour is always named too, behind the arrow if there is one.
    const label = middleOf(isOneWay ? [from, from, from, to] : [from, to]);
    if (colour) this.put(label, { number: [colour, INK.circled, LETTERING.medium] });
  }

  /** Draws a mark that does not keep to its own place. */
  private spread(mark: Mark, locate: (at: Place) => Place): void {
    const at = locate(mark.at);
    switch (mark.shape) {
      case 'border':
        this.path(endsOf(mark.at, false).map(locate), STROKE.border);
        break;
      case 'cage':
        this.cages.push(mark.cells.map(locate));
        this.cells.push({ at: locate(firstCell(mark.cells)), cell: { small: { NW: mark.text } } });
        break;
      case 'clue-line':
        if (mark.style === 'diagonal') this.path(mark.through.map(locate), STROKE.dashed);
        else this.clueLines.push({ list: LINE_LISTS[mark.style], through: mark.through.map(locate) });
        break;
      case 'pointer': {
        const isRow = mark.at[1] <= 0;
        this.put(shifted(at, isRow ? [0, -1] : [-1, 0]), {
          symbol: [FILL.black, isRow ? 'triright_M' : 'tridown_M', 1],
        });
        break;
      }
      case 'track':
        for (const degrees of mark.degrees) {
          const turn = (degrees * Math.PI) / 180;
          this.path([at, shifted(at, [Math.round(-Math.cos(turn)), Math.round(Math.sin(turn))])], STROKE.heavy);
        }
        break;
      case 'box':
        this.box(at, locate(mark.to), STROKE.grey);
        if (mark.name) this.put(middleOf([at, locate(mark.to)]), { number: [mark.name, INK.black, LETTERING.plain] });
        break;
      case 'terminal':
        this.path([at, locate(mark.to)], STROKE.heavy);
        this.put(middleOf([at, locate(mark.to)]), { number: [mark.name, INK.circled, LETTERING.plain] });
        break;
      case 'wire': {
        const bends = [at, ...mark.bends.map(locate)];
        this.path(bends, STROKE.medium);
        if (mark.endsOnWire) this.put(bends[bends.length - 1], { symbol: [FILL.black, 'circle_S', 2] });
        const half = bends.length >> 1;
        if (mark.isOneWay && half > 0) this.arrow(bends[half - 1], bends[half]);
        break;
      }
      case 'cutout':
        this.lost.add('the solid to cut out');
    }
  }
}
