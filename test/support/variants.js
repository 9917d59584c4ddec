import { exampleText } from './examples.js';

/** For each type that has any, the settings that solvers must be told of: keys, heading, and words of the rules. */
export const VARIANTS = [
  ['slitherlink', 'full: yes', 'every dot visited', 'visits every dot'],
  ['masyu', 'full: yes', 'every cell visited', 'visits every cell'],
  ['yajilin', 'shaded-outside: yes', 'shaded cells outside', 'outside the loop'],
  ['fillomino', 'max-size: 3', 'numbers up to 3', 'larger than 3'],
  ['country-road', 'skip-regions: yes', 'regions may be skipped', 'or not at all'],
  ['double-back-country-road', 'skip-regions: yes', 'regions may be skipped', 'or not at all'],
  ['cumulative', 'moves: diagonal', 'diagonal moves only', 'along a diagonal'],
  ['cumulative', 'moves: any', 'diagonal moves too', 'or a diagonal'],
  ['cumulative', 'tiling: hex', 'hexagons', 'six sides'],
  ['one-way-turn', 'forbid: right', 'no right turns', 'Never turn right'],
  ['equation', 'max-number: 50', 'numbers up to 50', 'from 1 to 50'],
  ['directional-123', 'sequence: 2 1', 'moves of 2-1', 'follows 2 lines from node to node, the next 1,'],
  ['one-two-three', 'sequence: 2', 'moves of 2', 'exactly 2 lines'],
  ['number-jump', 'moves: alternate', 'every second move diagonal', 'then along a diagonal'],
  ['number-jump', 'reversing: no', 'no U-turns', 'opposite direction'],
  ['rolling-cube', 'avoid: 6', '6 never on top', 'bring the 6 to the top'],
  ['rolling-cube', 'end-top: 2', '2 on top at the finish', 'with the 2 on top'],
  ['phase', 'splitters: all', 'every splitter used', 'Every splitter must be used'],
  ['some-assembly', 'fixed: none', 'every block moves', 'may be moved and rotated too'],
  ['some-assembly', 'visit: any', 'blocks may be skipped', 'need not enter'],
  ['some-assembly', 'block: 1x2', 'blocks of 1 × 2', 'only half turns'],
  ['fractal', 'start: outside', 'start on the rim', 'from any port on the rim'],
  ['fractal', 'finish: outside', 'finish on the rim', 'to any port on the rim'],
  ['fractal', 'start-in: any', 'start in any copy', 'You choose the copy'],
  ['fractal', 'allow: infinite', 'endless descent allowed', 'descends for ever counts'],
  ['fractal', 'allow: cantor', 'endless descents anywhere', 'in any number of places'],
];

/** A type's example with one key set, or without its line if the key has no value. It need not be sound. */
export function exampleWith(name, line) {
  const [key, value] = line.split(': ');
  const kept = exampleText(name).replace(new RegExp(`^(${key}|also|intended):.*\n`, 'gm'), '');
  return value ? `${kept}${line}\n` : kept;
}
