import type { Mark } from '../picture.ts';
import { circle, cornersAround, polygon, type Spot, square } from './drawing.ts';
import type { Hue, Theme } from './theme.ts';

type Outline = (middle: Spot, radius: number) => string;

const star = (count: number, radii: readonly number[], degrees = 0, drop = 0): Outline => {
  return ([x, y], radius) =>
    polygon(
      cornersAround(
        [x, y + drop * radius],
        count,
        radii.map((share) => share * radius),
        degrees,
      ),
    );
};

/** Each looks about as large as a circle of its radius. */
const OUTLINES: readonly Outline[] = [
  circle,
  star(4, [1.25]),
  star(3, [1.3], 0, 0.28),
  (middle, radius) => square(middle, 0.88 * radius),
  star(10, [1.25, 0.62], 0, 0.1),
  star(12, [1.12, 1.12, 0.6], -15),
  star(3, [1.3], 180, -0.28),
  star(6, [1.1], 30),
  star(8, [1.3, 0.62], 45),
  star(16, [1.2, 0.8]),
];

const OUTLINE_NAMES = [
  'circle',
  'diamond',
  'triangle',
  'square',
  'star',
  'cross',
  'upside-down triangle',
  'hexagon',
  'four-pointed star',
  'sun',
];

const HUE_NAMES: Readonly<Record<string, string>> = {
  r: 'red',
  b: 'blue',
  g: 'green',
  y: 'yellow',
  p: 'pink',
  c: 'light blue',
  o: 'orange',
  k: 'grey',
};

const NAMED = {
  red: 'r',
  blue: 'b',
  green: 'g',
  yellow: 'y',
  purple: 'p',
  pink: 'p',
  cyan: 'c',
  orange: 'o',
  black: 'k',
};
const SYMBOL_HUES = 'brgypcok';

/** Gives each colour and each symbol of one picture a look that no other has. */
export class Cast {
  readonly theme: Theme;
  /** The names of its colours, in order. */
  readonly colours: readonly string[];
  private readonly hues = new Map<string, Hue>();
  /** Empty if the symbols are to be written. */
  private readonly symbols = new Map<string, number>();

  constructor(marks: readonly Mark[], theme: Theme) {
    const colours = new Set<string>();
    const symbols = new Set<string>();
    for (const mark of marks) {
      if (mark.shape === 'colour' && mark.name !== '?') colours.add(mark.name);
      if (mark.shape === 'tint') colours.add(mark.name);
      if (mark.shape === 'link' && mark.colour) colours.add(mark.colour);
      if (mark.shape === 'cutout') for (const name of mark.colours) colours.add(name);
      if (mark.shape === 'symbols') for (const name of mark.names) symbols.add(name);
      if (mark.shape === 'emblem' && mark.name !== '?') symbols.add(mark.name);
    }
    this.theme = theme;
    this.colours = [...colours].sort();
    this.castColours();
    const names = [...symbols].sort();
    if (names.length > OUTLINES.length || names.some((name) => !/^[a-z]$/.test(name))) return;
    const isEarly = names.every((name) => name.charCodeAt(0) - 97 < OUTLINES.length);
    for (const [rank, name] of names.entries()) this.symbols.set(name, isEarly ? name.charCodeAt(0) - 97 : rank);
  }

  /** The same looks for its colours and symbols, with other colours for the rest. */
  withTheme(theme: Theme): Cast {
    return theme === this.theme ? this : Object.assign(Object.create(Cast.prototype), this, { theme });
  }

  hue(name: string): Hue {
    return this.hues.get(name) ?? { strong: this.theme.quiet, pale: this.theme.grey };
  }

  /** Undefined for a symbol that is to be written. */
  symbol(name: string): { outline: Outline; hue: Hue; rank: number } | undefined {
    const rank = this.symbols.get(name);
    if (rank === undefined) return undefined;
    return { outline: OUTLINES[rank], hue: this.theme.hues[SYMBOL_HUES[rank % SYMBOL_HUES.length]], rank };
  }

  /** What a colour looks like. One that shares its hue is told by its name, which the picture then has too. */
  colourInWords(name: string): string {
    const hue = this.hue(name);
    const isShared = this.colours.some((other) => other !== name && this.hue(other) === hue);
    const letter = Object.keys(HUE_NAMES).find((candidate) => this.theme.hues[candidate] === hue);
    return letter && !isShared ? HUE_NAMES[letter] : name;
  }

  /** What a symbol looks like: `blue circle`. Undefined for one that is written. */
  symbolInWords(name: string): string | undefined {
    const rank = this.symbols.get(name);
    if (rank === undefined) return undefined;
    return `${HUE_NAMES[SYMBOL_HUES[rank % SYMBOL_HUES.length]]} ${OUTLINE_NAMES[rank]}`;
  }

  /** A name that says a colour gets it, and the others get what is left. */
  private castColours(): void {
    const { hues } = this.theme;
    const free = new Set(Object.keys(hues));
    for (const name of this.colours) {
      const lower = name.toLowerCase();
      const letter = Object.hasOwn(NAMED, lower) ? NAMED[lower as keyof typeof NAMED] : lower;
      if (free.delete(letter)) this.hues.set(name, hues[letter]);
    }
    const left = free.size > 0 ? [...free] : Object.keys(hues);
    for (const [index, name] of this.colours.filter((colour) => !this.hues.has(colour)).entries())
      this.hues.set(name, hues[left[index % left.length]]);
  }
}
