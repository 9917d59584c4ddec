// Boards that are not made of squares, as characters placed on a blank sheet.
import { pace } from '../base/pace.ts';
import * as glyphs from './glyphs.ts';
import { type Mark, type Picture, type Place, Places, segmentsOf } from './picture.ts';
import { label } from './terminal-labels.ts';

const MOST_CHARACTERS = 500_000;
/** By the slope of a line, in eighths of a turn from north. */
const STROKES = { link: '│╱─╲', route: '┃•━•' };

type Spot = Extract<Mark, { shape: 'spot' }>;

function spotText({ form, name }: Spot, marks: readonly Mark[]): string {
  pace();
  const named: Mark[] = name === undefined ? [] : [{ shape: 'text', text: name, at: [0, 0] }];
  // A node that has a token is named as that token.
  const content = name === undefined ? marks : [...named, ...marks.filter(({ shape }) => shape !== 'text')];
  const block = marks.find((mark) => mark.shape === 'block');
  const blank = block ? glyphs.BLOCKS[block.tone] : glyphs.SPOTS[form];
  const text = form === 'upward' || form === 'downward' ? blank + label(content) : label(content, blank);
  return marks.some(({ shape }) => shape === 'highlight') ? text + glyphs.ATTENTION : text;
}

class Sheet {
  readonly lines: string[][];
  /** Lines and characters for each half cell. */
  private readonly scale: Place;
  private readonly margin: number;

  constructor({ rows, columns }: Picture, scale: Place, widest: number) {
    this.scale = scale;
    this.margin = widest >> 1;
    const [height, width] = this.locate([2 * rows - 1, 2 * columns]);
    const fits = (height + 1) * (width + widest) <= MOST_CHARACTERS;
    this.lines = fits ? Array.from({ length: height + 1 }, () => Array(width + widest).fill(' ')) : [];
  }

  write(at: Place, text: string, emphasise?: (text: string) => string): void {
    const [line, middle] = this.locate(at);
    const characters = [...text];
    const first = middle - ((characters.length - 1) >> 1);
    characters.forEach((character, index) => {
      this.lines[line][first + index] = emphasise?.(character) ?? character;
    });
  }

  stroke(from: Place, to: Place, strokes: string): void {
    const [top, left] = this.locate(from);
    const [bottom, right] = this.locate(to);
    pace();
    const eighth = eighthOf(from, to) & 3;
    // Characters are tall, so a sloping line takes one for each line that it crosses.
    const count = eighth === 2 ? Math.abs(right - left) : Math.abs(bottom - top);
    for (let index = 1; index < count; index++) {
      const line = top + ((bottom - top) * index) / count;
      const column = left + ((right - left) * index) / count;
      this.lines[Math.round(line)][Math.round(column)] = strokes[eighth];
    }
  }

  private locate([row, column]: Place): Place {
    return [Math.round((row - 1) * this.scale[0]), this.margin + Math.round((column - 1) * this.scale[1])];
  }
}

const eighthOf = (from: Place, to: Place): number =>
  Math.round((Math.atan2(to[1] - from[1], from[0] - to[0]) * 4) / Math.PI) & 7;

/** Gives no lines for a board that is too far spread out to draw. */
export function drawSpots(picture: Picture, emphasise: (text: string) => string): string[] {
  const places = new Places(picture.marks);
  const spots = picture.marks.filter((mark) => mark.shape === 'spot');
  const links = picture.marks.filter((mark) => mark.shape === 'link');
  const texts = spots.map((spot) => spotText(spot, places.at(spot.at)));
  const widest = texts.reduce((most, text) => Math.max(most, [...text].length), 1);
  const isNetwork = spots[0]?.form === 'node';
  const across = Math.ceil((widest + (isNetwork ? 3 : 1)) / 2);
  // An upright edge needs three lines to show both its letter or arrow and whether the route takes it.
  let down = 0.5;
  if (links.some(({ colour, isOneWay }) => colour || isOneWay)) down = 2;
  else if (isNetwork) down = 1;
  const scale: Place = spots[0]?.name === undefined ? [down, across] : [2, Math.max(4, across)];
  const sheet = new Sheet(picture, scale, widest);
  if (sheet.lines.length === 0) return [];
  for (const { at, to } of links) sheet.stroke(at, to, STROKES.link);
  if (isNetwork) for (const [from, to] of segmentsOf(picture)) sheet.stroke(from, to, STROKES.route);
  for (const { at, to, colour = '', isOneWay } of links) {
    const text =
      (isOneWay ? glyphs.ARROWS[eighthOf(at, to)] : '') + label([{ shape: 'text', text: colour[0] ?? '', at }]);
    sheet.write([(at[0] + to[0]) / 2, (at[1] + to[1]) / 2], text);
  }
  spots.forEach(({ at }, index) => {
    const isMarked = places.at(at).some(({ shape }) => shape === 'highlight');
    sheet.write(at, texts[index], isMarked ? emphasise : undefined);
  });
  return sheet.lines.map((line) => line.join(''));
}
