// Takes a Penpa+ link apart, as far as that goes without knowing what its marks mean.
import { InputError } from '../../base/errors.ts';
import type { Size } from '../../base/grid.ts';
import { type Span, slice } from '../../base/text/lines.ts';
import { quote } from '../../base/words.ts';
import { readField, readRulesField } from './drawing/header-text.ts';
import { expandWords, unpack } from './drawing/packing.ts';

const SQUARE_GRIDS = ['square', 'sudoku', 'kakuro'];
/** Far more than any board with its margins. */
const LARGEST_SIDE = 1000;

export type Layer = Readonly<Record<string, unknown>>;

/** Its size includes the margins. */
export interface PenpaDocument extends Size {
  /** Where the packed puzzle begins, which is as near as an error inside it can be placed. */
  readonly at: Span;
  readonly title: string;
  readonly author: string;
  readonly source: string;
  readonly rules: string;
  readonly tags: readonly string[];
  readonly question: Layer;
  /** The custom colours that the question is shown in, by the kinds and keys of its marks. */
  readonly colours: Layer;
  /** The view is a mirror image of the grid. */
  readonly isMirrored: boolean;
  /** The numbers of the board's cells. */
  readonly cells: readonly number[];
  /** What it has beside its question layer, in words. */
  readonly extras: readonly string[];
}

export const isRecord = (value: unknown): value is Layer => typeof value === 'object' && value !== null;

/** The kinds of mark that a layer holds, without its history of moves. */
export const filledKinds = (layer: Layer): [kind: string, marks: Layer][] =>
  Object.entries(layer).flatMap(([kind, marks]) =>
    !kind.startsWith('command_') && isRecord(marks) && Object.keys(marks).length > 0 ? [[kind, marks]] : [],
  );

function packedPart(link: Span): Span {
  const match = /[?#&]p=([^&#]+)/.exec(link.text);
  if (!match) throw new InputError('this Penpa+ link has no puzzle in it; share one that has p= in it', link);
  const start = match.index + '&p='.length;
  return slice(link, start, start + match[1].length);
}

/** Penpa+ also takes another tool's address in place of a packed puzzle. */
export function wrappedAddress(link: Span): Span | undefined {
  const part = packedPart(link);
  if (/^https?:/i.test(part.text)) return slice(link, part.column - link.column);
  if (!/^https?%3A/i.test(part.text)) return undefined;
  return { ...part, text: part.text.replace(/%[2-7][\da-f]/gi, decodeURIComponent) };
}

/** The settings for a background are there even when it has no picture. */
function hasImage(field: Span): boolean {
  try {
    return unpack(field).includes('"url":"');
  } catch {
    return true;
  }
}

export function openPenpaLink(link: Span): PenpaDocument {
  const at = packedPart(link);
  const lines = unpack(at).split('\n', 18);
  const damaged = (part: string): InputError =>
    new InputError(`this Penpa+ link is damaged in ${part}; share it again from Penpa+`, at);
  const json = (index: number, part: string): Layer => {
    const text = expandWords(lines[index] ?? '', at);
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch {
      throw damaged(part);
    }
    if (isRecord(value)) return value;
    throw damaged(part);
  };
  const header = expandWords(lines[0], at).split(',', 22);
  if (/^\d/.test(header[0]))
    throw new InputError('this link is of the first version of Penpa; open it in Penpa+ and share it again', at);
  if (header.length < 11) throw damaged('its header');
  if (!SQUARE_GRIDS.includes(header[0]))
    throw new InputError(`this Penpa+ link has a ${quote(header[0])} grid, and only a square one can be read`, at);
  const [columns, rows, , turn, across, down] = header.slice(1, 7).map(Number);
  if (![rows, columns].every((side) => Number.isInteger(side) && side > 0 && side <= LARGEST_SIDE))
    throw new InputError(`a grid of ${quote(`${header[2]}x${header[1]}`)} cells is no board that can be read`, at);
  const differences = json(5, 'its list of cells');
  if (!Array.isArray(differences) || !differences.every(Number.isInteger)) throw damaged('its list of cells');
  let id = 0;
  const cells = differences.map((difference: number) => {
    id += difference;
    return id;
  });
  const [title = '', author = '', source = '', rules = '', , , image] = header.slice(15);
  const hasColours = ['1', '"true"'].includes(lines[13]) && Boolean(lines[14]);
  const tags = lines[17]?.startsWith('[') ? Object.values(json(17, 'its genre tags')) : [];
  const extras = [
    (turn !== 0 || across < 0 || down < 0) && 'the turn or reflection of the view',
    image && hasImage({ ...at, text: image }) && 'the background image',
    lines[4] && filledKinds(json(4, 'its answer')).length > 0 && "the solver's marks",
  ];
  return {
    at,
    rows,
    columns,
    title: readField(title.replace(/^Title: ?/, '')),
    author: readField(author.replace(/^Author: ?/, '')),
    source,
    rules: readRulesField(rules),
    tags: tags.filter((tag): tag is string => typeof tag === 'string' && tag !== ''),
    question: json(3, 'its drawing'),
    colours: hasColours ? json(14, 'its custom colours') : {},
    isMirrored: across * down < 0,
    cells,
    extras: extras.filter((extra): extra is string => typeof extra === 'string' && extra !== ''),
  };
}
