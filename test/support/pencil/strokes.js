// The strokes that enter a solution in any layers. After one that `isPassing`, a place holds a mark on the way to its own.
import { range } from '../runs.js';
import { freePlaces } from './answers.js';
import { answerOf, boardOf, ruleSetOf } from './boards.js';

const spotOf = ([row, column]) => [20 * column, 20 * row];

/** Each press or drag goes on to the layer's next mark. */
function repeated(layer, board, value, spots) {
  const marked = layer.values(board).filter((other) => other !== layer.blank);
  const times = 1 + marked.indexOf(value);
  return range(1, times).map((time) => ({ tool: layer.pencil.tool, spots, isPassing: time < times }));
}

/** The two spots that a line joins, from end to end if it has to go straight on. */
function endsOf({ places, span }, index, board) {
  const steps = span?.(index, board) ?? [index];
  const shift = places.points === 'cells' ? 1 : 0;
  const ends = [places.ends(steps[0], board)[0], places.ends(steps.at(-1), board)[1]];
  return ends.map((point) => spotOf(point.map((coordinate) => 2 * coordinate + shift)));
}

/** Joins lines end to end, as one drag would draw them. */
function dragsOver(lines) {
  const left = new Map(lines.map((ends) => [String(ends), ends]));
  const drags = [];
  for (const [start] of left.values()) {
    const spots = [start];
    const isAtPen = (spot) => String(spot) === String(spots.at(-1));
    const next = () => [...left.values()].find((ends) => ends.some(isAtPen));
    for (let ends = next(); ends; ends = next()) {
      left.delete(String(ends));
      spots.push(ends.find((spot) => !isAtPen(spot)));
    }
    drags.push(spots);
  }
  return drags;
}

function strokesOfLayer(layer, indices, answer, board) {
  const valueAt = (index) => layer.valueIn(answer, index);
  const spotAt = (index) => spotOf(layer.places.at(index, board));
  const { gesture } = layer.pencil;
  if (gesture === 'number') return indices.map((index) => ({ at: spotAt(index), text: String(valueAt(index)) }));
  if (gesture === 'fill') return indices.flatMap((index) => repeated(layer, board, valueAt(index), [spotAt(index)]));
  return layer.values(board).flatMap((value) => {
    const lines = indices.filter((index) => valueAt(index) === value).map((index) => endsOf(layer, index, board));
    return dragsOver(lines).flatMap((spots) => repeated(layer, board, value, spots));
  });
}

export function pencilStrokes(puzzle, solution) {
  const ruleSet = ruleSetOf(puzzle.type);
  const board = boardOf(puzzle);
  const answer = answerOf(puzzle, solution);
  const marked = freePlaces(ruleSet, board).filter(({ layer, index }) => layer.valueIn(answer, index) !== layer.blank);
  // One click fills a whole tile.
  const leads = ({ layer, index }) =>
    layer.pencil.gesture !== 'fill' ||
    ruleSet.rules.every((rule) => (rule.filledTogether?.(index, board)[0] ?? index) === index);
  return ruleSet.shown
    .filter((layer) => !ruleSet.deriverOf(layer))
    .flatMap((layer) => {
      const indices = marked.filter((place) => place.layer === layer && leads(place)).map(({ index }) => index);
      return strokesOfLayer(layer, indices, answer, board);
    });
}
