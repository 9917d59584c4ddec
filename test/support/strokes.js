// The strokes with which a person would enter a solution, as `{ tool, spots }`, `{ at, text }` or `{ button }`.

import { formatStop } from '../../src/base/grid.ts';
import { check } from '../../src/index.ts';
import { Frame } from '../../src/picture/vector/frame.ts';
import { drawingOf } from '../../src/workshop/abilities/drawing.ts';
import { playingOf } from '../../src/workshop/abilities/playing.ts';
import { middleOf } from './browser.js';
import { pencilStrokes } from './pencil/strokes.js';

const cornerOf = ([row, column]) => [40 * column, 40 * row];
const nameOfCell = (stop) => formatStop(stop.slice(-2)) + (stop.length > 2 ? ` on floor ${stop[0] + 1}` : '');
const presses = (tool, spots) => spots.map((spot) => ({ tool, spots: [spot] }));

function walk(puzzle, solution) {
  const picture = drawingOf(puzzle.type).picture(puzzle, solution);
  const frame = new Frame(picture);
  const moves = picture.marks.filter(({ shape, number }) => shape === 'move' && number > 0);
  const strokes = moves.map(({ from, at }) => ({
    tool: 'Walk',
    spots: (from.length > 1 ? [...from, at] : [at]).map((place) => frame.locate(place)),
  }));
  // Each press on the start goes on to the next way of standing there.
  const turns = solution.blue && !puzzle.keys.blue ? Array(solution.blue).fill(frame.locate(moves[0].from[0])) : [];
  return [...presses('Walk', turns), ...strokes];
}

/** Each piece is turned where it lies until it has the right shape, and then dragged. */
function jigsaw(puzzle, { route, pieces }) {
  const game = playingOf(puzzle.type).play(puzzle);
  const frame = new Frame(game.view(game.start).picture);
  const strokes = [];
  let position = game.start;
  const make = (...places) => {
    strokes.push({ tool: 'Move', spots: places.map((place) => frame.locate(place)) });
    ({ position } = game.apply(position, { kind: 'stroke', tool: 'Move', isEnded: true, places }));
  };
  const words = puzzle.keys.pieces.split(' ');
  const tracksOf = (piece) => {
    const tracks = game.view(position).picture.marks.filter(({ shape }) => shape === 'track');
    return tracks.slice(words.slice(0, piece).join('').length).slice(0, words[piece].length);
  };
  const degrees = (from, to) => ((Math.atan2(to[1] - from[1], from[0] - to[0]) * 180) / Math.PI + 360) % 360;
  const shapeOf = (tracks) =>
    String(tracks.map(({ at, degrees: ways }) => [at[0] - tracks[0].at[0], at[1] - tracks[0].at[1], ways.toSorted()]));
  const left = new Set(words.keys());
  for (const { cells } of pieces) {
    const wanted = cells.map((cell) => {
      const index = route.findIndex((stop) => String(stop) === String(cell));
      return { at: cell.map((own) => 2 * own + 1), degrees: [-1, 1].map((step) => degrees(cell, route[index + step])) };
    });
    const word = pieces.find((own) => own.cells === cells).piece;
    const backwards = [...word].reverse().map((letter) => ({ L: 'R', R: 'L', A: 'A' })[letter]);
    const piece = [...left].find((index) => [word, backwards.join('')].includes(words[index]));
    const goal = words[piece] === word ? wanted : wanted.toReversed();
    left.delete(piece);
    // A piece that lies under another is taken by a cell that shows.
    const grip = () =>
      tracksOf(piece).findIndex(({ at }) =>
        words.every((_, other) => other <= piece || tracksOf(other).every((own) => String(own.at) !== String(at))),
      );
    for (let turns = 0; turns < 4 && shapeOf(tracksOf(piece)) !== shapeOf(goal); turns++)
      make(tracksOf(piece)[grip()].at);
    make(tracksOf(piece)[grip()].at, goal[grip()].at);
  }
  return strokes;
}

function blocks({ blocks: moved, route }) {
  const lying = new Map(moved.map(({ from }) => [String(from), from]));
  const strokes = moved.flatMap(({ from, to, turn }) => {
    const now = lying.get(String(from));
    lying.set([...lying].find(([, own]) => String(own) === String(to))[0], now).set(String(from), to);
    const swap = String(now) === String(to) ? [] : [{ tool: 'Arrange', spots: [now, to].map(middleOf) }];
    return [...swap, ...presses('Arrange', Array(turn / 90).fill(middleOf(to)))];
  });
  return [...strokes, ...presses('Walk', route.slice(1).map(middleOf))];
}

/** The game is asked where it waits, and the solution where that beam goes. */
function phase(puzzle, { beams }) {
  const game = playingOf(puzzle.type).play(puzzle);
  const strokes = [];
  for (let position = game.start, view = game.view(position); !view.finished; view = game.view(position)) {
    const tick = position.beams[0].length;
    const fits = ({ at }) =>
      beams.some((beam) =>
        [view.walker, at].every(
          (place, step) => String(beam[tick - 1 + step]) === String(place.map((own) => own >> 1)),
        ),
      );
    const offer = view.offers.find(fits);
    strokes.push(
      offer ? { tool: 'Steer', spots: [[20 * offer.at[1], 20 * offer.at[0]]], label: offer.label } : { waits: true },
    );
    ({ position } = game.apply(position, { kind: 'choose', action: view.next ?? offer.action }));
  }
  return strokes;
}

/** For wall and fractal mazes: the place of the offer that is named as each stop is. */
function byOffers(puzzle, names) {
  const game = playingOf(puzzle.type).play(puzzle);
  const frame = new Frame(game.view(game.start).picture);
  const strokes = [];
  let position = game.start;
  for (const name of names) {
    const viewAfter = ({ action }) => game.view(game.apply(position, { kind: 'choose', action }).position);
    const leads = ({ offers }) => offers.find(({ label }) => label === name);
    const look = leads(game.view(position))
      ? undefined
      : game.view(position).offers.find((own) => own.label.startsWith('Look') && leads(viewAfter(own)));
    for (const offer of look ? [look, leads(viewAfter(look))] : [leads(game.view(position))]) {
      strokes.push(offer.at ? { tool: 'Walk', spots: [frame.locate(offer.at)] } : { button: offer.label });
      ({ position } = game.apply(position, { kind: 'choose', action: offer.action }));
    }
  }
  return strokes;
}

export function strokesFor(puzzle) {
  const [solution] = check(puzzle).solutions;
  const { family } = puzzle.type;
  const { route } = solution;
  if (family === 'pencil') return pencilStrokes(puzzle, solution);
  if (family === 'walk') return walk(puzzle, solution);
  if (family === 'fractal')
    return byOffers(
      puzzle,
      route.slice(1).map((address) => address.replace('-', '−')),
    );
  if (family === 'wall') return byOffers(puzzle, route.slice(1).map(nameOfCell));
  if (solution.pieces) return jigsaw(puzzle, solution);
  if (solution.blocks) return blocks(solution);
  if (solution.beams) return phase(puzzle, solution);
  if (solution.areas) return [{ tool: 'Line', spots: route.map(cornerOf) }];
  return [{ tool: 'Walk', spots: route.map(middleOf) }];
}
