// Bundles the library, the command line and its workers into dist/.
import { chmodSync, copyFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { buildStudio } from './build-studio.mjs';
import { typeIndex } from './type-index.mjs';

const FOR_NODE = {
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  packages: 'external',
  external: ['#jschardet', '#linebreak', '#bidi-js'],
  alias: {
    jschardet: '#jschardet',
    linebreak: '#linebreak',
    'bidi-js': '#bidi-js',
    fflate: './scripts/lazy-fflate.cjs',
    'fflate/browser': fileURLToPath(import.meta.resolve('fflate/browser')),
  },
  // Inlines constants, which would otherwise become variables that the engines' inner loops have to load.
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
  logLevel: 'warning',
};

const checkApart = {
  name: 'check-apart',
  setup({ onResolve }) {
    onResolve({ filter: /\/check-built-in\.ts$/ }, () => ({ path: './check/check-built-in.js', external: true }));
  },
};

rmSync('dist', { recursive: true, force: true });
// These share their chunks, and so their classes.
await build({
  ...FOR_NODE,
  entryPoints: {
    index: 'src/index.ts',
    mazewright: 'src/cli/main.ts',
    'check-own': 'src/cli/check-own.ts',
    'generate-worker': 'src/cli/generate-worker.ts',
    'contest-worker': 'src/cli/contest-worker.ts',
  },
  outdir: 'dist',
  plugins: [checkApart],
});
await build({ ...FOR_NODE, entryPoints: ['src/cli/check-built-in.ts'], outdir: 'dist/check', plugins: [typeIndex] });
copyFileSync('scripts/lazy-packages.mjs', 'dist/lazy-packages.js');
chmodSync('dist/mazewright.js', 0o755);
await build({
  entryPoints: ['src/contest/browser/contest.ts'],
  outdir: 'dist/contest',
  bundle: true,
  target: 'es2022',
  logLevel: 'warning',
});
await buildStudio();
