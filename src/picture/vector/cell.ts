import type { Mark, MarkOf, Shape } from '../picture.ts';
import type { Cast } from './cast.ts';
import { moved, type Spot } from './drawing.ts';
import type { Frame } from './frame.ts';
import { themeFor } from './looks.ts';
import type { Theme } from './theme.ts';

/** The scale of a clue on a side or a corner. */
const BETWEEN_CELLS = 0.68;
/** That of one without text, which leaves room for the numbers on either hand. */
const BARE_BETWEEN_CELLS = 0.42;
/** Marks that take the middle of a cell. */
export const CENTRAL = new Set([
  'text',
  'entry',
  'pearl',
  'circle',
  'moon',
  'sun',
  'firefly',
  'ring',
  'splitter',
  'crossing',
  'triangle',
  'mirror',
  'arrows',
  'colour',
  'symbols',
  'emblem',
  'pips',
  'piece',
  'bulb',
  'star',
  'mine',
  'glyph',
  'pipe',
  'tent',
  'tree',
  'ship',
  'badge',
  'stairs',
]);

/** One place with all its marks, so that each figure can make way for the others that are there. */
export class Cell {
  readonly marks: readonly Mark[];
  readonly middle: Spot;
  readonly frame: Frame;
  readonly cast: Cast;
  /** The colour behind the figures, and the one that they are drawn in. */
  readonly behind: string;
  readonly ink: string;
  /** 1 in a square. */
  readonly scale: number;
  /** A line of the answer runs through it. */
  readonly isCrossed: boolean;

  constructor(marks: readonly Mark[], frame: Frame, usual: Cast, isCrossed: boolean) {
    const cast = usual.withTheme(themeFor(marks.find(({ trial }) => trial) ?? {}, usual.theme));
    const { theme } = cast;
    this.isCrossed = isCrossed;
    this.marks = marks;
    this.frame = frame;
    this.cast = cast;
    this.middle = frame.locate(marks[0].at);
    const isBlack = this.find('block')?.tone === 'black';
    const shade = this.find('shade');
    if (isBlack) this.behind = theme.ink;
    else if (shade) this.behind = themeFor(shade, usual.theme).shade;
    else this.behind = theme.paper;
    this.ink = this.behind === theme.paper ? theme.ink : theme.paper;
    const [row, column] = marks[0].at;
    const isBetweenCells = frame.form === 'square' && (row % 2 === 0 || column % 2 === 0);
    const small = this.find('text') ? BETWEEN_CELLS : BARE_BETWEEN_CELLS;
    this.scale = (frame.room / 20) * (isBetweenCells && !this.find('end') ? small : 1);
  }

  find<Name extends Shape['shape']>(shape: Name): MarkOf<Name> | undefined {
    return this.marks.find((mark): mark is MarkOf<Name> => mark.shape === shape);
  }

  near(across: number, down: number): Spot {
    return moved(this.middle, [across, down], this.scale);
  }

  /** On shading, what the solver places is pale. */
  get colours(): Theme {
    const { theme } = this.cast;
    return this.behind === theme.paper ? theme : { ...theme, answer: theme.paper, paper: this.behind };
  }

  get isTaken(): boolean {
    return this.marks.some(({ shape }) => CENTRAL.has(shape)) || this.find('spot')?.name !== undefined;
  }

  get isTriangle(): boolean {
    return this.find('spot')?.facet !== undefined;
  }

  get words(): string {
    const name = this.find('spot')?.name;
    return (
      name ?? this.marks.map((mark) => (mark.shape === 'text' || mark.shape === 'entry' ? mark.text : '')).join('')
    );
  }
}
