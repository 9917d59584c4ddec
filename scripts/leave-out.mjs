// A type holds its solver, its generator and its game, and a bundle that needs only some of those leaves the others out.
import { readFileSync } from 'node:fs';

const anyOf = (...paths) => new RegExp(`[\\\\/]src[\\\\/](${paths.join('|').replaceAll('/', '[\\\\/]')})\\.ts$`);

/** What only the studio calls. */
export const BEYOND_NODE = anyOf(
  'mazes/.+/(play|editor|traps)',
  'pencil/(play/game|edit/editor)',
  'mazes/shared/board/folding',
);

/** All that searches, makes or mends, and what only the command line prints. */
export const BEYOND_THE_BOARD = anyOf(
  'pencil/solve/(search|solver-builder|read-answer)',
  'mazes/shared/search/(state-graph|task)',
  'mazes/assembly/engine/(epr|foursquare|jigsaw|phase|some-assembly)',
  '(mazes/.+|pencil/.+)/(generate|generator|search|likely-repairs|narrate|edits)',
  'pencil/(explain/explain|repair/.+|play/hint)',
  'mazes/walk/(analysis|places|shortest|space|traps)',
  'mazes/(walk/equation/space|fractal/judge|wall/draw|assembly/written-answer|assembly/some-assembly/read)',
  'formats/penpa/write',
  'workshop/check',
);

/** An esbuild plugin that turns each export of these modules into a function that does nothing. */
export const leavingOut = (filter) => ({
  name: 'leave-out',
  setup(build) {
    build.onLoad({ filter: new RegExp(filter.source) }, ({ path }) => {
      const names = readFileSync(path, 'utf8').matchAll(/^export (?:const|class|function\*?) (\w+)/gm);
      return { contents: Array.from(names, ([, name]) => `export function ${name}() {}`).join('\n') };
    });
  },
});
