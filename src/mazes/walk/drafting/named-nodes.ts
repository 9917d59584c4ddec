// A template whose nodes are named. Its open places are in `edges:`, as `A _ B` for an edge and `A - B _` for a colour.
import { controls } from '../../../base/controls.ts';
import { InputError } from '../../../base/errors.ts';
import { plain } from '../../../base/words.ts';
import type { GeneratorContext } from '../../../core/making.ts';
import { EMPTY, OPEN_PLACE } from '../../../core/token.ts';
import { isColour } from '../../shared/alphabet.ts';
import type { BoardKind } from '../../shared/board/boards.ts';
import type { Ground } from './ground.ts';
import type { Changes, OpenPlace } from './places.ts';

const USUAL_COLOURS = ['r', 'b'];

/** A row of `edges:`, and the one token that stands for all that is open in it, as on a lattice. */
interface EdgeRow {
  readonly words: readonly string[];
  readonly place: OpenPlace | undefined;
}

function wordsOf({ words, place }: EdgeRow): string[] | undefined {
  if (!place) return [...words];
  const [text] = place.line;
  if (text === EMPTY) return undefined;
  const [from, joint, to, colour] = words;
  if (isColour(text)) return [from, joint === OPEN_PLACE ? '-' : joint, to, text];
  return [from, text, to, ...(colour === undefined ? [] : [colour])];
}

export class NamedNodes implements Ground {
  readonly size = { rows: 0, columns: 0 };
  readonly blocks: Record<string, string[][]>;
  readonly places: readonly OpenPlace[];
  private readonly rows: readonly EdgeRow[];
  private readonly names: readonly string[];
  private readonly ends: string[] = [];
  /** By node, the places of its edges. */
  private readonly atNode: OpenPlace[][];

  /** `kinds` are the edges to draw from, as a lattice has them. An end that the template lacks is added to `keys`. */
  constructor(
    { template, symmetry = 'none' }: GeneratorContext,
    board: BoardKind,
    kinds: readonly string[],
    keys: Record<string, string>,
    changes: Changes,
  ) {
    const { nodes, edges, lattice } = template ?? {};
    if (!nodes?.length || !edges || lattice)
      throw new InputError(
        'a template is either lattice:, or nodes: and edges: with a row "A _ B" for each edge to decide',
      );
    if (symmetry !== 'none')
      throw new InputError(`${controls.option('symmetry')} needs a lattice:, and this template has nodes:`);
    this.names = nodes.map(([name]) => name);
    const given = edges.flatMap(([, , , colour]) => (colour === undefined || colour === OPEN_PLACE ? [] : colour));
    const usual = kinds.filter(isColour);
    // A template that names its colours, or some of them, keeps to those names.
    const isOwn = new Set(given).size > 1 && given.some((colour) => !usual.includes(colour));
    const ownOrUsual = isOwn ? [...new Set(given)] : usual;
    const colours = ownOrUsual.length > 0 ? ownOrUsual : USUAL_COLOURS;
    const joints = kinds.map((kind) => (isColour(kind) ? '-' : kind));
    const valuesFor = ([, joint, , colour]: readonly string[]): readonly string[] | undefined => {
      const isColourOpen = colour === OPEN_PLACE || (colour === undefined && usual.length > 0);
      if (joint === OPEN_PLACE) return isColourOpen ? [...colours, EMPTY] : joints;
      return colour === OPEN_PLACE ? colours : undefined;
    };
    this.atNode = nodes.map(() => []);
    const byName = new Map(this.names.map((name, node) => [plain(name), node]));
    this.rows = edges.map((words) => {
      // A row of another length is left for the reader of the maze to refuse.
      const values = words.length === 3 || words.length === 4 ? valuesFor(words) : undefined;
      const place = values && { line: [changes.pick(values)], column: 0, values };
      for (const name of [words[0], words[2] ?? '']) {
        const node = byName.get(plain(name));
        if (place && node === undefined) throw new InputError(`the template has no node "${name}" under nodes:`);
        if (place && node !== undefined) this.atNode[node].push(place);
      }
      return { words, place };
    });
    this.places = this.rows.flatMap(({ place }) => place ?? []);
    this.placeEnd('start', 'S', keys, this.names);
    if (board.hasFinish) this.placeEnd('finish', 'F', keys, this.names.toReversed());
    this.blocks = { nodes: nodes.map((words) => [...words]), edges: [] };
  }

  near(node: number): OpenPlace[] {
    return this.atNode[node];
  }

  spots(): string[] {
    return this.names.filter((name) => !this.ends.includes(name));
  }

  write(): void {
    const { edges } = this.blocks;
    edges.length = 0;
    for (const words of this.rows.map(wordsOf)) if (words) edges.push(words);
  }

  private placeEnd(end: string, letter: string, keys: Record<string, string>, names: readonly string[]): void {
    const taken = [...this.ends, 'S', 'F', ...(keys.finish?.split(' ') ?? [])];
    if (!keys[end] && !names.includes(letter)) keys[end] = names.find((name) => !taken.includes(name)) ?? names[0];
    this.ends.push(...(keys[end]?.split(' ') ?? [letter]));
  }
}
