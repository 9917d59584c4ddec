// Imports point down this list only. See docs/architecture.md.
const LAYERS = [
  'cli',
  'contest',
  'studio',
  'publish',
  'host',
  'workshop',
  'formats',
  'types',
  'families',
  'rules',
  'codecs',
  'picture',
  'engines',
  'base',
];
const PORTABLE = `^src/(index\\.ts|(${LAYERS.slice(LAYERS.indexOf('workshop')).join('|')})/)`;

module.exports = {
  forbidden: [
    ...LAYERS.slice(1).map((layer, index) => ({
      name: `${layer}-imports-downward`,
      severity: 'error',
      from: { path: `^src/${layer}/` },
      to: { path: `^src/(index\\.ts|(${LAYERS.slice(0, index + 1).join('|')})/)` },
    })),
    {
      name: 'portable-code-needs-no-node',
      severity: 'error',
      from: { path: PORTABLE },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'studio-needs-no-node',
      severity: 'error',
      from: { path: '^src/studio/' },
      to: { path: '^src/(publish|host)/' },
    },
    { name: 'library-is-portable', severity: 'error', from: { path: '^src/index\\.ts' }, to: { pathNot: PORTABLE } },
    {
      name: 'every-folder-is-a-layer',
      severity: 'error',
      from: {},
      to: { path: '^src/', pathNot: `^src/(${LAYERS.join('|')})/` },
    },
    {
      name: 'no-cycles-at-run-time',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
