// Answers in any layers: as values at places, as the solver finds them, and as a person types them.
import { UNLIMITED } from '../../../src/base/budget.ts';
import { valuesIn } from '../../../src/pencil/core/layer.ts';
import { leadsOff } from '../../../src/pencil/core/places.ts';
import { PencilSearch } from '../../../src/pencil/solve/search.ts';
import { range } from '../runs.js';

export const fillingOf = ({ shown }, answer, board) =>
  Object.fromEntries(shown.map((layer) => [layer.name, valuesIn(layer, answer, board)]));

/** A text that is the same for two answers just if they are. */
export const textOf = (ruleSet, answer, board) =>
  Object.entries(fillingOf(ruleSet, answer, board))
    .map(([name, values]) => `${name}: ${values.map((value) => (typeof value === 'boolean' ? Number(value) : value))}`)
    .join('; ');

/** The places that a solver has to fill, each as `{ layer, index }`. */
export const freePlaces = ({ shown }, board) =>
  shown.flatMap((layer) =>
    range(0, layer.places.count(board) - 1)
      .filter((index) => layer.settled(board, index) === undefined)
      .map((index) => ({ layer, index })),
  );

/** An answer with about so many in a hundred of its free places left open. */
export function partOf(ruleSet, answer, board, percent, random) {
  const filling = fillingOf(ruleSet, answer, board);
  for (const { layer, index } of freePlaces(ruleSet, board)) {
    if (random.chance(percent)) filling[layer.name][index] = undefined;
  }
  return ruleSet.answer(filling, board);
}

/** The search of `check`, with some places held to a value. */
class PinnedSearch extends PencilSearch {
  constructor(ruleSet, board, wanted, pins) {
    super(ruleSet, undefined, board, wanted, UNLIMITED);
    this.pins = pins;
    // A pinned value needs a literal of its own.
    this.detail = Math.max(0, ...pins.flatMap(({ layer, value }) => (layer.detailOf ? value : [])));
  }

  encode() {
    const formula = super.encode();
    for (const { layer, index, value } of this.pins) formula.solver.addClause([formula.literal(layer, index, value)]);
    return formula;
  }
}

const STEPS_PER_TURN = 256;

/** Up to `wanted` answers that have the `pins`, each `{ layer, index, value }`. Undefined if the steps were too few. */
export function solved(ruleSet, board, wanted, { pins = [], steps = Number.POSITIVE_INFINITY } = {}) {
  const search = new PinnedSearch(ruleSet, board, wanted, pins);
  // A turn also ends at each solution.
  for (let left = steps + wanted * STEPS_PER_TURN; left > 0; left -= STEPS_PER_TURN) {
    if (search.run(STEPS_PER_TURN) === 'done') return search.answers;
  }
  return undefined;
}

function typedValue({ text }, value, isUpright) {
  const forms = [String(value), ...text.looks].filter((form) => text.read(form) === value);
  // Of the two forms of a line, the second is the upright one.
  return (isUpright ? forms.at(-1) : forms[0]) ?? '.';
}

/** An answer as a grid, or as a lattice if it has lines. */
export function typed({ shown }, answer, board) {
  const lines = shown.find(({ places }) => places.site === 'side');
  const rows = range(0, 2 * board.rows).map((row) =>
    range(0, 2 * board.columns).map((column) => {
      const isPoint = row % 2 === column % 2 && (row % 2 === 1) === (lines?.places.points === 'cells');
      return lines && isPoint ? 'o' : '.';
    }),
  );
  for (const layer of shown) {
    valuesIn(layer, answer, board).forEach((value, index) => {
      const { places } = layer;
      if (value === layer.blank || (places.site === 'side' && leadsOff(places, index, board))) return;
      const [row, column] = places.at(index, board);
      rows[row][column] = typedValue(layer, value, places.site === 'side' && index % 2 === 1);
    });
  }
  const isKept = (_, index, { length }) => {
    if (!lines) return index % 2 === 1;
    return lines.places.points === 'corners' || (index > 0 && index < length - 1);
  };
  return rows
    .filter(isKept)
    .map((texts) => `${texts.filter(isKept).join(' ')}\n`)
    .join('');
}
