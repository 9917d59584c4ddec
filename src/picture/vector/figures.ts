// What stands in one cell.
import type { Corner, Mark, MarkOf, Shape } from '../picture.ts';
import type { Cast } from './cast.ts';
import {
  arrow,
  arrowhead,
  circle,
  cornersAround,
  type Item,
  type Lettering,
  line,
  moved,
  polygon,
  rightOf,
  type Spot,
  square,
  wayAt,
  written,
} from './drawing.ts';
import type { Frame } from './frame.ts';
import { fitted } from './lettering.ts';
import { dimmed, drawTrialCorner, themeFor } from './looks.ts';
import { drawMine, drawShipPart, drawTent, drawTree } from './pictograms.ts';
import { drawPiece } from './pieces.ts';
import { drawBadge } from './routes.ts';
import { drawTag } from './tags.ts';
import type { Theme } from './theme.ts';

const MIRROR_TURNS = { NE: 45, SE: 135, SW: 225, NW: 315 };
/** On a square of three by three, in reading order. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];
const MOST_SYMBOLS_DRAWN = 9;
/** The scale of a clue on a side or a corner. */
const BETWEEN_CELLS = 0.68;
/** That of one without text, which leaves room for the numbers on either hand. */
const BARE_BETWEEN_CELLS = 0.42;
/** For the tags of a cell whose middle is taken. The start and the finish have the top left. */
const TAG_CORNERS: readonly Spot[] = [
  [1, -1],
  [-1, 1],
  [1, 1],
  [-1, -1],
];
/** The scale of a symbol that has moved into a corner. */
const ASIDE = 0.5;
/** What the solver has put in a cell does not fade with its clue. */
const PLACED = new Set(['entry', 'bulb', 'star', 'tent', 'mine', 'glyph', 'half-shade']);
/** Marks that take the middle of a cell. */
const CENTRAL = new Set([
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

/** The figures of one place. Each method draws one kind, and makes way for the others that are there. */
export class Cell {
  private readonly marks: readonly Mark[];
  private readonly middle: Spot;
  private readonly frame: Frame;
  private readonly cast: Cast;
  /** The colour behind the figures, and the one that they are drawn in. */
  private readonly behind: string;
  private readonly ink: string;
  /** 1 in a square. */
  private readonly scale: number;
  /** A line of the answer runs through it. */
  private readonly isCrossed: boolean;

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

  *items(): Generator<Item> {
    const isDimmed = this.marks.some((mark) => mark.isDimmed) && !this.marks.some(({ shape }) => PLACED.has(shape));
    yield* isDimmed ? dimmed(this.figures(), this.behind) : this.figures();
    if (this.marks.some(({ trial, shape }) => trial && shape !== 'shade' && shape !== 'half-shade'))
      yield drawTrialCorner(this.middle, this.colours.answer);
  }

  private *figures(): Generator<Item> {
    yield* this.node();
    for (const mark of this.marks) yield* this.figure(mark);
    yield* this.colourName();
    yield* this.text();
    yield* this.tags();
    yield* this.pieces();
  }

  /** A piece leaves the middle to whatever else is there. */
  private *pieces(): Generator<Item> {
    const pieces = this.marks.filter((mark) => mark.shape === 'piece');
    if (pieces.length === 0) return;
    const isAlone = this.marks.filter(({ shape }) => CENTRAL.has(shape)).length === 1 && !this.words;
    for (const [index, piece] of pieces.entries()) {
      const middle = isAlone ? this.middle : this.near(11 - 11 * (index % 3), 11);
      yield* drawPiece(piece, middle, this.scale * (isAlone ? 1 : 0.6), this.cast.theme);
    }
  }

  private *tags(): Generator<Item> {
    const { theme } = this.cast;
    const tint = this.find('tint');
    if (tint) yield fitted(tint.name, this.near(13.5, 13), 12, { size: 10, fill: this.ink, isBold: true });
    const tags = this.marks.filter((mark) => mark.shape === 'tag');
    const isNode = this.frame.form === 'node';
    if (tags.length === 1 && !this.isTaken && !this.find('end')) {
      if (isNode) yield { path: circle(this.middle, 12), fill: theme.paper, stroke: theme.ink, width: 1.6 };
      yield* drawTag(tags[0], this.middle, isNode ? 1.1 : 1.5 * this.scale, theme);
      return;
    }
    for (const [index, tag] of tags.entries()) {
      const corner = TAG_CORNERS[index % TAG_CORNERS.length];
      // A triangle has no room in its corners, so its letter makes way instead.
      if (this.isTriangle && index === 0) yield* drawTag(tag, this.near(9, 0), 0.85, theme);
      else yield* drawTag(tag, moved(this.middle, corner, isNode ? 13 : 12 * this.scale), 0.95, theme);
    }
  }

  private find<Name extends Shape['shape']>(shape: Name): MarkOf<Name> | undefined {
    return this.marks.find((mark): mark is MarkOf<Name> => mark.shape === shape);
  }

  private near(across: number, down: number): Spot {
    return moved(this.middle, [across, down], this.scale);
  }

  /** On shading, what the solver places is pale. */
  private get colours(): Theme {
    const { theme } = this.cast;
    return this.behind === theme.paper ? theme : { ...theme, answer: theme.paper, paper: this.behind };
  }

  private get isTaken(): boolean {
    return this.marks.some(({ shape }) => CENTRAL.has(shape)) || this.find('spot')?.name !== undefined;
  }

  private get isTriangle(): boolean {
    return this.find('spot')?.facet !== undefined;
  }

  private get words(): string {
    const name = this.find('spot')?.name;
    return (
      name ?? this.marks.map((mark) => (mark.shape === 'text' || mark.shape === 'entry' ? mark.text : '')).join('')
    );
  }

  private *node(): Generator<Item> {
    const { ink, paper } = this.cast.theme;
    if (this.frame.form !== 'node' || !this.find('spot')) return;
    yield this.isTaken
      ? { path: circle(this.middle, 12), fill: paper, stroke: ink, width: 1.6 }
      : { path: circle(this.middle, 4.6), fill: this.cast.colours.length > 0 ? paper : ink, stroke: ink, width: 1.6 };
  }

  private *figure(mark: Mark): Generator<Item> {
    const { middle, ink, behind, scale } = this;
    const { theme } = this.cast;
    const outlined = { fill: behind, stroke: ink, width: 1.8 };
    if (mark.shape === 'circle') yield { path: circle(middle, 15.5 * scale), ...outlined, width: 1.5 };
    if (mark.shape === 'pearl') {
      const [black, stroke] = mark.isAnswer ? [theme.shade, theme.shade] : [theme.ink, ink];
      yield {
        path: circle(middle, mark.isSmall ? 7 : 13.5 * scale),
        ...outlined,
        stroke,
        fill: mark.tone === 'black' ? black : theme.paper,
      };
    }
    if (mark.shape === 'sun') yield { path: circle(middle, 12), ...outlined, fill: theme.hues.y.pale };
    if (mark.shape === 'moon') yield { path: this.crescent(), fill: ink, stroke: ink, width: 1 };
    if (mark.shape === 'firefly') {
      yield { path: circle(middle, 14), ...outlined, width: 1.5 };
      yield { path: circle(moved(middle, wayAt(90 * mark.dot), 14), 4.2), fill: ink };
    }
    if (mark.shape === 'ring') {
      const [outer, inner] = [14, 9].map((radius) => cornersAround(middle, 8, [radius * scale], 22.5));
      yield { path: polygon(outer) + polygon(inner.reverse()), ...outlined, fill: theme.grey, width: 1.4 };
    }
    if (mark.shape === 'triangle')
      yield { path: polygon(cornersAround(this.near(0, 3), 3, [15 * scale])), ...outlined };
    if (mark.shape === 'mirror') yield { path: this.half(mark.solid), fill: ink };
    if (mark.shape === 'half-shade') yield { path: this.half(mark.corner), fill: theme.shade };
    if (mark.shape === 'mine') yield* drawMine(middle, this.colours);
    if (mark.shape === 'glyph') yield fitted(mark.text, middle, 32, { size: 28, fill: this.colours.answer });
    if (mark.shape === 'pipe') {
      const arms = mark.directions.map((way) => line(...[-2, 20].map((far) => moved(middle, wayAt(90 * way), far))));
      yield { path: arms.join(''), stroke: ink, width: 4, ends: 'cut' };
    }
    if (mark.shape === 'bulb' || mark.shape === 'star' || mark.shape === 'tent') yield* this.placed(mark.shape);
    if (mark.shape === 'tree') yield* drawTree(middle, theme);
    if (mark.shape === 'ship') yield* drawShipPart(mark.part, middle, ink);
    if (mark.shape === 'badge') yield* drawBadge(mark.text, middle, theme.answer, theme.paper);
    if (mark.shape === 'crossing') yield* this.crossing();
    if (mark.shape === 'arrows') yield* this.arrows(mark.degrees);
    if (mark.shape === 'symbols') yield* this.symbols(mark.names);
    if (mark.shape === 'emblem') yield* this.emblem(mark.name);
    if (mark.shape === 'sums') yield* this.sums(mark);
    if (mark.shape === 'pips') yield* this.pips(mark.count);
    if (mark.shape === 'stairs') yield* this.stairs(mark);
    if (mark.shape === 'caption') yield { text: mark.text, at: middle, size: 13, fill: theme.quiet };
    if (mark.shape === 'letter')
      yield fitted(mark.text, this.near(-11.5, -11), 15, {
        size: 13,
        fill: behind === theme.paper ? theme.quiet : ink,
        isBold: true,
        halo: behind,
      });
  }

  /** A symbol that the solver places. It moves into a corner where the middle is taken, and is set off from what it is on. */
  private *placed(shape: 'bulb' | 'star' | 'tent'): Generator<Item> {
    const { theme } = this.cast;
    const central = this.marks.filter((mark) => CENTRAL.has(mark.shape));
    const isAside = central.length > 1 && (this.words !== '' || central[0].shape !== shape);
    const [middle, size] = isAside ? [this.near(11.5, shape === 'bulb' ? 11 : -11), ASIDE] : [this.middle, 1];
    if (shape === 'star') {
      const path = polygon(cornersAround(moved(middle, [0, 1.4], size), 10, [15 * size, 6.2 * size]));
      if (this.isCrossed || isAside) yield { path, stroke: this.behind, width: 4 * size };
      yield { path, fill: this.colours.answer };
    } else if (shape === 'bulb') {
      const rays = cornersAround(middle, 8, [1]).map((_, ray) =>
        line(...[12, 15.5].map((far) => moved(middle, wayAt(45 * ray), far * size))),
      );
      yield { path: rays.join(''), stroke: this.ink, width: 1.6 };
      yield { path: circle(middle, 8.5 * size), fill: theme.hues.y.pale, stroke: this.ink, width: 1.8 };
    } else {
      yield* drawTent(middle, this.colours, size);
    }
  }

  private half(corner: Corner): string {
    return polygon([-90, 0, 90].map((turn) => moved(this.middle, wayAt(MIRROR_TURNS[corner] + turn), 20 * Math.SQRT2)));
  }

  private crescent(): string {
    const [top, bottom] = [15, 235].map((degrees) => written(moved(this.middle, wayAt(degrees), 12)));
    return `M${top}A12 12 0 1 1 ${bottom}A11.8 11.8 0 0 0 ${top}Z`;
  }

  /** A bridge from side to side, over a way from top to bottom. */
  private *crossing(): Generator<Item> {
    const corners = [-1, 1].flatMap((down) =>
      [-1, 1].map((across) => square(this.near(14.5 * across, 14.5 * down), 5.5)),
    );
    const rails = [-9, 9].map((down) => line(this.near(-20, down), this.near(20, down)));
    yield { path: corners.join(''), fill: this.cast.theme.grid };
    yield { path: rails.join(''), stroke: this.ink, width: 1.8, ends: 'cut' };
  }

  private *arrows(degrees: readonly number[]): Generator<Item> {
    const { middle, scale, ink } = this;
    const { theme } = this.cast;
    const colour = this.find('colour');
    const fill = colour && ink === theme.ink ? this.cast.hue(colour.name).strong : ink;
    const isAlone = degrees.length === 1 && !this.words && !this.find('splitter');
    const plainArrow = isAlone ? [2.8, 10] : [2.4, degrees.length > 4 ? 6.5 : 8];
    const [width, head] = colour ? [5, 12] : plainArrow;
    const path = degrees.map((angle) => {
      const reachAmongOthers = angle % 90 === 0 ? 17.5 : 20;
      const reach = scale * (isAlone ? 14 : reachAmongOthers);
      return arrow(
        moved(middle, wayAt(angle), isAlone ? -reach : -width / 2),
        moved(middle, wayAt(angle), reach),
        width,
        head * scale,
      );
    });
    yield { path: path.join(''), stroke: this.behind, width: 2 };
    yield { path: path.join(''), fill };
    if (this.find('splitter'))
      yield { path: polygon(cornersAround(middle, 4, [8])), fill: theme.hues.y.pale, stroke: ink, width: 1.8 };
    else if (this.words) yield { path: circle(middle, 7.5), fill: theme.hues.y.pale, stroke: ink, width: 1.3 };
  }

  /** A colour is always named too. */
  private *colourName(): Generator<Item> {
    const { name } = this.find('colour') ?? {};
    if (name === undefined) return;
    const { theme } = this.cast;
    const lettering = { size: 12, fill: this.ink, isBold: true };
    const arrows = this.find('arrows');
    if (arrows || (this.words && !this.isTriangle)) {
      // The corner that a diagonal arrow leaves free.
      const isFalling = arrows?.degrees.some((angle) => angle % 180 === 135);
      yield fitted(name, this.near(isFalling ? -13 : 13, 13), 12, { ...lettering, size: 10 });
    } else if (this.isTriangle) {
      yield fitted(name.toUpperCase(), this.near(this.words || this.find('tag') ? -9 : 0, 0), 16, {
        ...lettering,
        size: 13,
        halo: this.cast.hue(name).pale,
      });
    } else {
      const { pale, strong } = this.cast.hue(name);
      const isOnPaper = this.behind === theme.paper;
      yield {
        path: circle(this.middle, 10 * this.scale),
        fill: isOnPaper ? pale : this.behind,
        stroke: isOnPaper ? strong : this.ink,
        width: 2,
      };
      yield fitted(name, this.middle, 15, lettering);
    }
  }

  private *symbols(names: readonly string[]): Generator<Item> {
    const shown = names.length > MOST_SYMBOLS_DRAWN ? [...names.slice(0, MOST_SYMBOLS_DRAWN - 1), '…'] : names;
    const across = Math.ceil(Math.sqrt(shown.length));
    const down = Math.ceil(shown.length / across);
    const pitch = across === 1 ? 28 : 34 / across;
    for (const [index, name] of shown.entries()) {
      const row = Math.floor(index / across);
      const inRow = Math.min(across, shown.length - row * across);
      const at = this.near(pitch * ((index % across) - (inRow - 1) / 2), pitch * (row - (down - 1) / 2));
      const symbol = this.cast.symbol(name);
      const size = pitch * this.scale;
      if (!symbol)
        yield fitted(name, at, across === 1 ? 34 : size, { size: 0.8 * size, fill: this.ink, halo: this.behind });
      else
        yield {
          path: symbol.outline(at, 0.35 * size),
          fill: symbol.hue[symbol.rank % 2 === 0 ? 'pale' : 'strong'],
          stroke: this.ink,
          width: across > 2 ? 0.8 : 1.1,
        };
    }
  }

  private *emblem(name: string): Generator<Item> {
    const symbol = this.cast.symbol(name);
    const paint = { stroke: this.ink, width: 1.5 };
    if (symbol) {
      yield { path: symbol.outline(this.middle, 14), fill: symbol.hue.pale, ...paint };
      return;
    }
    yield { path: square(this.middle, 14, 6), ...paint, dash: name === '?' ? [3, 3] : undefined, ends: 'cut' };
    const isAside = this.words !== '';
    if (!isAside || name !== '?')
      yield fitted(name, isAside ? this.near(13, 13) : this.middle, 20, {
        size: isAside ? 10 : 17,
        fill: this.ink,
        halo: this.behind,
      });
  }

  /** In a margin there is no block, and only the half that has the sum is drawn. */
  private *sums({ down, across }: MarkOf<'sums'>): Generator<Item> {
    const { ink } = this;
    const diagonal = [this.near(-20, -20), this.near(20, 20)];
    const half = polygon([...diagonal, down ? this.near(-20, 20) : this.near(20, -20)]);
    if (!this.find('block')) yield { path: half, fill: this.cast.theme.grey, stroke: ink, width: 1 };
    yield { path: line(...diagonal), stroke: ink, width: 1 };
    if (down) yield fitted(down, this.near(-8, 10), 18, { size: 14, fill: ink });
    if (across) yield fitted(across, this.near(8, -9.5), 18, { size: 14, fill: ink });
  }

  private *pips(count: number): Generator<Item> {
    const places = PIPS[count - 1];
    yield { path: square(this.middle, 11.5, 4), fill: this.behind, stroke: this.ink, width: 1.3 };
    if (!places) yield { text: String(count), at: this.middle, size: 15, fill: this.ink };
    const dots = [...(places ?? '')].map((place) =>
      circle(this.near(6 * ((Number(place) % 3) - 1), 6 * (Math.floor(Number(place) / 3) - 1)), 2.2),
    );
    if (places) yield { path: dots.join(''), fill: this.ink };
  }

  /** Further axes in one direction stand side by side, hollow and with their rank beyond the second. */
  private *stairs({ direction, rank }: MarkOf<'stairs'>): Generator<Item> {
    const way = wayAt(90 * direction);
    const tip = moved(moved(this.middle, way, 16), rightOf(way), [0, 10, -10][rank % 3]);
    yield {
      path: arrowhead(tip, way, 6.5, 0.6),
      fill: rank === 0 ? this.ink : this.behind,
      stroke: this.ink,
      width: 1,
    };
    if (rank > 1) yield { text: String(rank + 1), at: moved(tip, way, -11), size: 6, fill: this.ink };
  }

  private *text(): Generator<Item> {
    const { words, ink, behind, scale } = this;
    const { theme } = this.cast;
    if (!words) return;
    const isEntry = this.find('entry') !== undefined;
    const lettering: Lettering = { size: 23 * scale, fill: isEntry && ink === theme.ink ? theme.answer : ink };
    const disc = this.find('pearl') ?? this.find('firefly');
    if (disc) {
      const fill = disc.shape === 'pearl' && disc.tone === 'black' ? theme.paper : theme.ink;
      yield fitted(words, this.middle, 21 * scale, { size: 18 * scale, fill });
      return;
    }
    if (this.isCrossed && !this.find('circle')) yield { path: circle(this.middle, 11.5), fill: behind };
    const pointing = this.find('text')?.arrow;
    if (this.find('arrows'))
      yield fitted(words, moved(this.middle, [0, 0.3]), 13, { size: 13, fill: theme.ink, isBold: true });
    else if (this.isTriangle)
      yield fitted(words, this.near(this.find('colour') ? 8 : 0, 0), 18, { ...lettering, size: 18 });
    else if (this.frame.form === 'node') yield fitted(words, this.middle, 19, { ...lettering, size: 13 });
    else if (this.find('emblem')) yield fitted(words, this.middle, 19, { ...lettering, size: 17 });
    else if (this.find('circle')) yield fitted(words, this.middle, 24 * scale, { ...lettering, size: 21 * scale });
    else if (pointing === undefined)
      yield fitted(words, this.middle, 32 * scale, {
        ...lettering,
        halo: this.find('block') || this.find('tint') ? undefined : behind,
      });
    else {
      const isUpright = pointing % 2 === 0;
      const shaft = isUpright ? this.near(12, 0) : this.near(0, -11.5);
      yield {
        path: arrow(moved(shaft, wayAt(90 * pointing), -14), moved(shaft, wayAt(90 * pointing), 14), 1.8, 8),
        fill: ink,
      };
      yield fitted(words, isUpright ? this.near(-4, 0) : this.near(0, 5), isUpright ? 23 : 32, {
        ...lettering,
        size: 20,
      });
    }
  }

  /** The start is round and the finish square. They take the middle if it is free, and else the upper corners. */
  *ends(): Generator<Item> {
    const { theme } = this.cast;
    const ends = this.marks.filter((mark) => mark.shape === 'end');
    const isOwnName = ends.length === 1 && this.find('spot')?.name === ends[0].text;
    const isAside = (this.isTaken && !isOwnName) || ends.length > 1;
    for (const [index, { text }] of ends.entries()) {
      const reachOffSquares = this.frame.form === 'node' ? 17 : 12;
      const radius = isAside ? 6.5 : 12;
      const reach = this.frame.form === 'square' ? 13.5 : reachOffSquares;
      const at = isAside ? this.near(index === 0 ? -reach : reach, -reach) : this.middle;
      const fill = theme[text === 'S' ? 'start' : 'finish'].strong;
      yield {
        path: text === 'S' ? circle(at, radius + 0.6) : square(at, radius, radius / 4),
        fill,
        stroke: theme.paper,
        width: 1,
      };
      yield { text, at, size: 1.35 * radius, fill: theme.paper, isBold: true };
    }
  }
}
