import { BoardError, RuleError } from '../../../base/errors.ts';
import { quote } from '../../../base/words.ts';
import type { Key } from '../../../core/keys.ts';
import { defineToken, EMPTY, symbolToken, type Token } from '../../../core/token.ts';
import type { Figure } from '../../../picture/picture.ts';
import { FreeNetwork } from './free-network.ts';
import { Lattice } from './lattice.ts';
import type { Layout } from './layout.ts';
import { Squares } from './squares.ts';

type Blocks = Readonly<Record<string, readonly (readonly string[])[] | undefined>>;

/** @internal A board that has been laid out, with the text of each cell in rows. */
export interface Laid {
  readonly layout: Layout;
  readonly texts: readonly (readonly string[])[];
  /** The block that holds a cell's text, and where. */
  locate(cell: number): [block: string, at: [row: number, column: number]];
}

/** The kind of board that a maze is drawn on, as made by `grid` or `network`. */
export interface BoardKind<Clue = unknown> {
  /** @internal Its blocks. */
  readonly keys: Readonly<Record<string, Key>>;
  /** @internal The tokens with a fixed text. */
  readonly symbols: readonly Token[];
  /** Tokens that stand for something, such as numbers. */
  readonly tokens: readonly Token<Clue>[];
  /** @internal Those of `S` and `F` that mark an end. */
  readonly ends: string;
  /** @internal */
  readonly hasFinish: boolean;
  /** @internal As `BoardOptions` has it. */
  readonly walls?: boolean;
  /** @internal The fixed tokens that a board has a set number of. */
  readonly counts?: ReadonlyMap<string, number>;
  /** @internal The text of a cell with nothing in it. */
  readonly blank: string;
  /** @internal */
  lay(blocks: Blocks, keys: Readonly<Record<string, unknown>>, warn: (message: string) => void): Laid;
}

/** What a fixed token means: in words, or with more to say. `avoidWalls` keeps moves off a solid one. */
export type Meaning =
  | string
  | {
      readonly means: string;
      readonly solid?: boolean;
      readonly draw?: readonly Figure[];
      /** Every board has exactly so many. */
      readonly count?: number;
      /** @internal The token that it becomes in a mirror. */
      readonly mirrored?: string;
    };

type ClueOf<Tokens> = Tokens extends readonly (infer Own)[] ? (Own extends Token<infer Clue> ? Clue : never) : never;

export interface BoardOptions<Tokens = readonly Token[]> {
  readonly tokens?: Tokens;
  /** False for a maze that has no `F`, and ends in some other way. */
  readonly finish?: boolean;
  /** True for a grid whose new mazes have thin walls, and false for one that never has any. */
  readonly walls?: boolean;
  /** @internal Which of `S` and `F` are tokens, if not both. */
  readonly ends?: string;
}

export const floor: Meaning = 'open ground';
export const wall: Meaning = { means: 'a wall', solid: true };

/** Letter case is free unless it tells two tokens apart, as it does among names of the setter's choosing. */
function symbolsOf(meanings: Readonly<Record<string, Meaning>>, hasNames: boolean): Token[] {
  const texts = Object.keys(meanings);
  return Object.entries(meanings).map(([text, meaning]) => {
    const { means, solid, draw, mirrored } =
      typeof meaning === 'string' ? { means: meaning } : (meaning ?? { means: undefined });
    if (typeof means !== 'string') throw new RuleError(`the token ${quote(text)} needs a meaning, such as 'a ring'`);
    if (!/^[^\s,;"_]+$/.test(text)) throw new RuleError(`${quote(text)} cannot be written as a token`);
    const hasTwin = texts.some((other) => other !== text && other.toLowerCase() === text.toLowerCase());
    const turned: Token['turned'] = mirrored ? (own, turn) => (turn.mirrors ? mirrored : own) : undefined;
    const token = { ...symbolToken(text, means), solid, draw: draw && (() => draw), turned };
    return hasTwin || hasNames ? { ...token, read: (written: string) => written === text || undefined } : token;
  });
}

function countsOf(meanings: Readonly<Record<string, Meaning>>, marks: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [text, meaning] of Object.entries(meanings)) {
    const count = typeof meaning === 'string' ? undefined : meaning.count;
    if (count === undefined) continue;
    if (!Number.isInteger(count) || count < 1)
      throw new RuleError(`the count of the token ${quote(text)} should be a whole number from 1`);
    if ([...marks].includes(text)) throw new RuleError(`the token ${quote(text)} cannot have a count`);
    counts.set(text, count);
  }
  return counts;
}

function common<Tokens extends readonly Token[]>(
  meanings: Readonly<Record<string, Meaning>>,
  { tokens = [] as never, finish = true, ends = finish ? 'SF' : 'S' }: BoardOptions<Tokens>,
): Pick<BoardKind<ClueOf<Tokens>>, 'symbols' | 'tokens' | 'ends' | 'hasFinish' | 'counts'> {
  if (typeof meanings !== 'object' || meanings === null || Array.isArray(meanings))
    throw new RuleError("a board takes its tokens with their meanings, such as { '.': floor, '#': wall }");
  if (!Array.isArray(tokens) || tokens.some((token) => typeof token?.read !== 'function'))
    throw new RuleError("a board's tokens should be a list of tokens, each made by defineToken or numberToken");
  const marks = Object.fromEntries([...ends].map((end) => [end, end === 'S' ? 'the start' : 'the finish']));
  return {
    symbols: symbolsOf(
      { ...meanings, ...marks },
      tokens.some(({ verbatim }) => verbatim),
    ),
    tokens,
    ends,
    hasFinish: finish,
    counts: countsOf(meanings, EMPTY + ends),
  };
}

/** @internal */
export const laidGrid = (layout: Layout, texts: Laid['texts']): Laid => ({
  layout,
  texts,
  locate: (cell) => ['grid', layout.stop(cell) as [number, number]],
});

/** A `grid:` of squares with these tokens, and `S` and `F`. */
export function grid<Tokens extends readonly Token[] = []>(
  meanings: Readonly<Record<string, Meaning>>,
  options: BoardOptions<Tokens> = {},
): BoardKind<ClueOf<Tokens>> {
  const parts = common(meanings, options);
  const tokens = [...parts.symbols, ...parts.tokens];
  return {
    ...parts,
    keys: { grid: { layout: 'grid', means: 'the cells', tokens, required: true, full: !(EMPTY in meanings) } },
    blank: EMPTY,
    walls: options.walls,
    lay: ({ grid: rows = [] }) => laidGrid(new Squares({ rows: rows.length, columns: rows[0].length }), rows),
  };
}

/** @internal A node with nothing at it. */
export const NODE = 'o';

const EDGES: readonly Token[] = [
  ...[...'-|'].map((text) => symbolToken(text, 'an edge')),
  ...[...'><^v'].map((text) => symbolToken(text, 'a one-way edge')),
  defineToken({
    looks: 'a letter other than o s f v',
    means: 'an edge of that colour',
    read: (text) => (/^(?![osfv])[a-z]$/i.test(text) ? text : undefined),
  }),
];

/** @internal */
export function warnOfTwins(colours: Iterable<string | undefined>, warn: (message: string) => void): void {
  const known = new Set(colours);
  for (const colour of known) {
    if (colour && colour !== colour.toLowerCase() && known.has(colour.toLowerCase()))
      warn(`${quote(colour)} and ${quote(colour.toLowerCase())} are two different colours`);
  }
}

function layLattice(block: Laid['texts'], warn: (message: string) => void): Laid {
  const layout = new Lattice(block);
  const colours = new Set<string>();
  for (const [row, texts] of block.entries()) {
    for (let column = 1 - (row & 1); column < texts.length; column += 2) colours.add(texts[column]);
  }
  warnOfTwins(colours, warn);
  const isNode = (_: unknown, index: number): boolean => index % 2 === 0;
  return {
    layout,
    texts: block.filter(isNode).map((row) => row.filter(isNode)),
    locate: (cell) => ['lattice', layout.stop(cell).map((index) => 2 * index) as [number, number]],
  };
}

/** A `lattice:` with nodes `o`, `S`, `F` and these, or else `nodes:` and `edges:`. */
export function network<Tokens extends readonly Token[] = []>(
  meanings: Readonly<Record<string, Meaning>> = {},
  options: BoardOptions<Tokens> = {},
): BoardKind<ClueOf<Tokens>> {
  const parts = common({ [NODE]: 'a node', ...meanings, [EMPTY]: { means: 'no node', solid: true } }, options);
  const nodes = [...parts.symbols, ...parts.tokens];
  return {
    ...parts,
    keys: {
      lattice: { layout: 'lattice', spans: 'nodes', means: 'nodes, with edges between them', nodes, edges: EDGES },
      nodes: { layout: 'words', means: 'in place of a lattice, a row NAME X Y for each node; y grows downward' },
      edges: { layout: 'words', means: 'with nodes:, rows A - B, or A > B for one way, and then perhaps a colour' },
    },
    blank: NODE,
    lay({ lattice, nodes, edges }, _keys, warn) {
      if (lattice && (nodes || edges))
        throw new BoardError('a network is either lattice:, or nodes: and edges:', nodes ? 'nodes' : 'edges');
      if (lattice) return layLattice(lattice, warn);
      if (!nodes || !edges)
        throw new BoardError('this maze needs a block "lattice:", or both "nodes:" and "edges:"', 'nodes');
      const layout = new FreeNetwork(nodes, edges);
      warnOfTwins(
        edges.map((words) => words[3]),
        warn,
      );
      // A node that is named as a token is one, as S and F are.
      const texts = nodes.map(([name]) => (parts.symbols.some(({ looks }) => looks === name) ? name : NODE));
      return { layout, texts: [texts], locate: (cell) => ['nodes', [cell, 0]] };
    },
  };
}
