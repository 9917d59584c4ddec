// Bundles the library, the command line and its workers into dist/. They share their chunks, and so their classes.
import { chmodSync, copyFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { buildStudio } from './build-studio.mjs';

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: {
    index: 'src/index.ts',
    mazewright: 'src/cli/main.ts',
    'check-worker': 'src/cli/check-worker.ts',
    'generate-worker': 'src/cli/generate-worker.ts',
    'contest-worker': 'src/cli/contest-worker.ts',
  },
  outdir: 'dist',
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
});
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
