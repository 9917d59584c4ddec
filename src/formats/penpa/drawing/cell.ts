// The marks of one place as Penpa+ holds them. It has room for one colour, one number and one symbol at a point.
import type { Corner, Shape, ShipPart } from '../../../picture/picture.ts';
import type { Slot } from './points.ts';

export type NumberEntry = readonly [text: string, style: number, kind: string];
export type SymbolEntry = readonly [variant: number | readonly number[], name: string, layer: number];

export interface Cell {
  surface?: number;
  number?: NumberEntry;
  symbol?: SymbolEntry;
  small: Partial<Record<Slot, string>>;
  /** How far its number is turned, in eighths clockwise. */
  turn?: number;
  /** It has a border on all four sides. */
  isBoxed?: boolean;
}

export const SURFACE = { darkGrey: 1, green: 2, lightGrey: 3, black: 4, red: 6, grey: 8 } as const;
export const INK = { black: 1, white: 4, onWhite: 5, circled: 6, onBlackCircle: 7, onRedCircle: 11 } as const;
export const LETTERING = { plain: '1', withArrow: '2', four: '4', medium: '6', candidates: '7' } as const;
export const FILL = { white: 1, black: 2, grey: 3, bareWhite: 7, boldWhite: 8, boldGrey: 9, red: 11 } as const;
const UNDER_LINES = 1;
const OVER_LINES = 2;
/** The variant of the symbol `kakuro` that black sums can be read on. */
const GREY_DIAGONAL = 3;

/** The ending of a number with an arrow, by our directions. */
const ARROW_ENDINGS = ['_0', '_2', '_3', '_1'];
/** By the variants of the symbol `tri`, from 1. */
export const MIRRORS: readonly Corner[] = ['NW', 'SW', 'SE', 'NE'];
/** By the variants of the symbol `battleship_B`, from 1. */
const SHIP_PARTS: readonly ShipPart[] = ['whole', 'middle', 'left', 'up', 'right', 'down', 'water'];
/** On a square of three by three, in reading order. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];
const STAIRS: readonly (readonly [Slot, string])[] = [
  ['N', '▲△'],
  ['E', '►▷'],
  ['S', '▼▽'],
  ['W', '◄◁'],
];

/** Penpa+ has eight ways, from 1 in the west. */
export const wayOf = (degrees: number): number => ((Math.round(degrees / 45) + 10) % 8) + 1;

const flags = (length: number, isSet: (index: number) => boolean): number[] =>
  Array.from({ length }, (_, index) => Number(isSet(index)));

function symbolOf(shape: Shape, isAlone: boolean): SymbolEntry | undefined {
  switch (shape.shape) {
    case 'pearl':
      return shape.isSmall ? [FILL[shape.tone], 'circle_S', OVER_LINES] : [FILL[shape.tone], 'circle_L', UNDER_LINES];
    case 'circle':
      return [FILL.white, 'circle_L', OVER_LINES];
    case 'sun':
      return [1, 'sun_moon', UNDER_LINES];
    case 'moon':
      return [2, 'sun_moon', UNDER_LINES];
    case 'firefly':
      // Its dots count clockwise from 1 on the right.
      return [shape.dot || 4, 'firefly', OVER_LINES];
    case 'piece':
      return [FILL.grey, 'circle_L', UNDER_LINES];
    case 'ring':
      return [FILL.boldGrey, 'circle_L', UNDER_LINES];
    case 'triangle':
      return [FILL.white, 'triup_L', UNDER_LINES];
    case 'mirror':
      return [MIRRORS.indexOf(shape.solid) + 1, 'tri', UNDER_LINES];
    case 'half-shade':
      return [MIRRORS.indexOf(shape.corner) + 1, 'tri', UNDER_LINES];
    case 'sums':
      return [GREY_DIAGONAL, 'kakuro', UNDER_LINES];
    case 'tree':
      return [1, 'tents', UNDER_LINES];
    case 'tent':
      return [2, 'tents', UNDER_LINES];
    case 'star':
      return [2, 'star', UNDER_LINES];
    case 'bulb':
      return [3, 'sun_moon', UNDER_LINES];
    case 'mine':
      return [4, 'sun_moon', UNDER_LINES];
    case 'pipe':
      // Its arms count clockwise from the right.
      return [flags(4, (index) => shape.directions.some((way) => way === (index + 1) % 4)), 'cross', UNDER_LINES];
    case 'ship':
      return [SHIP_PARTS.indexOf(shape.part) + 1, 'battleship_B', OVER_LINES];
    case 'crossing':
      return [[1, 1, 1, 1], 'cross', UNDER_LINES];
    case 'pips': {
      const places = PIPS[shape.count - 1];
      return places ? [flags(9, (index) => places.includes(String(index))), 'dice', OVER_LINES] : undefined;
    }
    case 'arrows': {
      const ways = shape.degrees.map(wayOf);
      if (ways.length === 1 && isAlone) return [ways[0], 'arrow_N_B', OVER_LINES];
      return [flags(8, (index) => ways.includes(index + 1)), 'arrow_eight', UNDER_LINES];
    }
    default:
      return undefined;
  }
}

function wordsOf(shape: Shape): string {
  switch (shape.shape) {
    case 'text':
    case 'caption':
    case 'piece':
      return shape.text;
    case 'spot':
      return shape.name ?? '';
    case 'symbols':
      return shape.names.join(shape.names.every(({ length }) => length === 1) ? '' : ' ');
    case 'pips':
      return PIPS[shape.count - 1] ? '' : String(shape.count);
    case 'splitter':
      return '◆';
    default:
      return '';
  }
}

function numberOf(words: string, shapes: readonly Shape[], { surface, symbol }: Cell): NumberEntry {
  const ink = surface === SURFACE.black && !symbol ? INK.white : INK.black;
  const has = (name: Shape['shape']): boolean => shapes.some(({ shape }) => shape === name);
  for (const shape of shapes) {
    if (shape.shape === 'text' && shape.arrow !== undefined)
      return [words + ARROW_ENDINGS[shape.arrow], ink, LETTERING.withArrow];
    if (shape.shape === 'symbols' && shape.names.length === words.length && words.length <= 4 && !has('end'))
      return [words, ink, LETTERING.four];
    if (shape.shape === 'pearl' && shape.tone === 'black') return [words, INK.white, LETTERING.plain];
  }
  const isLong = words.length > 2 && !/^\d+$/.test(words);
  return [words, ink, isLong || has('caption') || has('arrows') || has('symbols') ? LETTERING.medium : LETTERING.plain];
}

/** The same for a side or a corner, where it has to be smaller and to hide the lines under it. */
export function shrunk({ number, symbol, ...rest }: Cell): Cell {
  const size = number ? '_M' : '_S';
  const isPlain = number?.[2] === LETTERING.plain;
  const ink = !symbol && number?.[1] === INK.black ? INK.onWhite : number?.[1];
  return {
    ...rest,
    number: isPlain ? [number[0], ink as number, LETTERING.medium] : number,
    symbol: symbol && [symbol[0], symbol[1].replace(/_L$/, size), OVER_LINES],
  };
}

/** Draws what stands at one place. `lose` is told of a shape for which there is no room left. */
export function toCell(
  shapes: readonly Shape[],
  hueOf: (name: string) => number | undefined,
  lose: (shape: string) => void,
): Cell {
  const cell: Cell = { small: {} };
  const words = shapes.map(wordsOf).join('');
  for (const shape of shapes) {
    const symbol = symbolOf(shape, words === '');
    if (symbol && cell.symbol) lose(shape.shape);
    cell.symbol ??= symbol;
    if (shape.shape === 'sums' && shape.down) cell.small.SW = shape.down;
    if (shape.shape === 'sums' && shape.across) cell.small.NE = shape.across;
    if (shape.shape === 'letter') cell.small.NW = shape.text;
    if (shape.shape === 'block' && shape.tone === 'white') cell.isBoxed = true;
    else if (shape.shape === 'block') cell.surface = shape.tone === 'black' ? SURFACE.black : SURFACE.lightGrey;
    if (shape.shape === 'stairs') {
      const [slot, signs] = STAIRS[shape.direction];
      cell.small[slot] =
        `${cell.small[slot] ?? ''}${signs[Math.min(shape.rank, 1)]}${shape.rank > 1 ? shape.rank : ''}`;
    }
  }
  if (words) cell.number = numberOf(words, shapes, cell);
  else if (shapes.some(({ shape }) => shape === 'ring')) cell.number = ['', INK.circled, LETTERING.medium];
  // An empty number tells a white clue from a blank cell that lies between four of them.
  else if (cell.isBoxed) cell.number = ['', INK.black, LETTERING.withArrow];
  const isFalling = shapes.some(
    (shape) => shape.shape === 'arrows' && shape.degrees.some((turn) => turn % 180 === 135),
  );
  const write = (text: string, style: number, aside: Slot): void => {
    if (cell.number || cell.symbol) cell.small[aside] = text;
    else cell.number = [text, style, LETTERING.plain];
  };
  for (const shape of shapes) {
    if (shape.shape !== 'colour' && shape.shape !== 'emblem') continue;
    cell.surface ??= hueOf(shape.name);
    write(shape.name, shape.shape === 'colour' ? INK.circled : INK.black, isFalling ? 'SW' : 'SE');
  }
  for (const shape of shapes) {
    if (shape.shape !== 'end') continue;
    cell.surface ??= hueOf(shape.text);
    if (words !== shape.text) write(shape.text, INK.circled, shape.text === 'S' ? 'NE' : 'NW');
  }
  if (shapes.some((shape) => shape.shape === 'spot' && shape.form === 'node'))
    cell.symbol ??= cell.number ? [FILL.white, 'circle_L', OVER_LINES] : [FILL.black, 'circle_SS', OVER_LINES];
  return cell;
}
