// The direction of imports. See docs/architecture.md.

/** From the top down. Folders in one list stand side by side, and import nothing of each other. */
const ORDERS = {
  src: [
    'cli',
    ['contest', 'studio'],
    'publish',
    'host',
    'workshop',
    'formats',
    ['pencil', 'mazes'],
    'core',
    ['picture', 'sat'],
    'base',
  ],
  'src/mazes': [['walk', 'assembly', 'fractal', 'wall'], 'shared'],
  'src/pencil': [
    'groups',
    'genres',
    'abilities',
    'audit',
    ['generate', 'repair', 'play', 'edit', 'variants'],
    'explain',
    ['solve', 'plain'],
    'keys',
    'rules',
    'layers',
    'core',
  ],
};
/** The pieces of puzz.link's links and files, of which each genre makes its own. They are as low as `base`. */
const CODECS = '^src/formats/puzzlink/codecs/';
const PORTABLE = '^src/(index\\.ts|(workshop|formats|pencil|mazes|core|picture|sat|base)/)';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

function downward(parent, order) {
  const levels = order.map((level) => [level].flat());
  return levels.flatMap((folders, depth) =>
    folders.flatMap((folder) => {
      const others = levels
        .slice(0, depth + 1)
        .flat()
        .filter((other) => other !== folder);
      if (others.length === 0) return [];
      const to = { path: `^${parent}/(${others.join('|')})/`, pathNot: CODECS };
      return forbid(`${parent}/${folder}-imports-downward`, { path: `^${parent}/${folder}/` }, to);
    }),
  );
}

const everyFolderHasItsPlace = (parent, order) =>
  forbid(
    `${parent}-has-a-known-order`,
    {},
    { path: `^${parent}/[^/]+/`, pathNot: `^${parent}/(${order.flat().join('|')})/` },
  );

module.exports = {
  forbidden: [
    ...Object.entries(ORDERS).flatMap(([parent, order]) => [
      ...downward(parent, order),
      everyFolderHasItsPlace(parent, order),
    ]),
    forbid('codecs-need-only-base', { path: CODECS }, { path: '^src/', pathNot: [CODECS, '^src/base/'] }),
    forbid(
      'formats-stand-apart',
      { path: '^src/formats/([^/]+)/', pathNot: '^src/formats/penpa/' },
      { path: '^src/formats/[^/]+/', pathNot: '^src/formats/$1/' },
    ),
    // A Penpa+ link may be a puzz.link link in a wrapper, so its reader needs that one other format.
    forbid(
      'penpa-needs-only-puzzlink',
      { path: '^src/formats/penpa/' },
      { path: '^src/formats/[^/]+/', pathNot: '^src/formats/(penpa|puzzlink)/' },
    ),
    forbid(
      'abilities-name-no-layer-rule-or-genre',
      { path: '^src/pencil/(abilities|audit|solve|plain|explain|generate|repair|play|edit)/' },
      { path: '^src/pencil/(layers|rules|genres)/' },
    ),
    forbid(
      'rules-speak-only-to-the-builder',
      { path: '^src/pencil/(rules|layers|genres)/' },
      { path: '^src/(sat|pencil/solve)/' },
    ),
    forbid(
      'the-second-opinion-needs-no-propagator',
      { path: '^src/pencil/plain/' },
      { path: '^src/sat/', pathNot: '^src/sat/literal\\.ts' },
    ),
    // Through a list of all rules, a genre would load them all.
    forbid(
      'genres-import-each-rule-from-its-file',
      { path: '^src/pencil/genres/' },
      { path: '^src/pencil/(vocabulary|rules/(index|catalogue))\\.ts' },
    ),
    forbid('portable-code-needs-no-node', { path: PORTABLE }, { dependencyTypes: ['core'] }),
    forbid('studio-needs-no-node', { path: '^src/studio/' }, { path: '^src/(publish|host)/' }),
    forbid('library-is-portable', { path: '^src/index\\.ts' }, { pathNot: PORTABLE }),
    forbid('nothing-imports-the-library', { path: '^src/' }, { path: '^src/index\\.ts' }),
    forbid('no-cycles', {}, { circular: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
