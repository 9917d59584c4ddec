// Bundles the library, the command line and its workers into dist/.
import { copyFileSync, mkdirSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { buildCommand } from './build-command.mjs';
import { buildStudio } from './build-studio.mjs';

const FOR_NODE = {
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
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

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
const commands = await buildCommand(FOR_NODE);
// These share their chunks, and so their classes.
await build({
  ...FOR_NODE,
  entryPoints: {
    ...commands,
    index: 'src/index.ts',
    'generate-worker': 'src/cli/generate-worker.ts',
    'contest-worker': 'src/cli/contest-worker.ts',
  },
  outdir: 'dist',
  packages: 'external',
  external: ['#jschardet', '#linebreak', '#bidi-js'],
});
copyFileSync('scripts/lazy-packages.mjs', 'dist/lazy-packages.js');
await build({
  entryPoints: ['src/contest/browser/contest.ts'],
  outdir: 'dist/contest',
  bundle: true,
  target: 'es2022',
  logLevel: 'warning',
});
await buildStudio();
