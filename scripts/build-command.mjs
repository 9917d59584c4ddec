// Bundles the command line and `check` in small chunks, so that a run loads only the types and abilities that it needs.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { writePack } from './pack.cjs';
import { typeIndex } from './type-index.mjs';

const LICENCES = `/*! Includes commander, Copyright (c) TJ Holowaychuk, and pure-rand, Copyright (c) Nicolas Dubien.
Each is under the MIT licence in its package. */`;

const IMPORT = /\bimport\s*(?:\{([^}]*)\}\s*from\s*)?("[^"]+")\s*;/g;
const EXPORT = /\bexport\s*\{([^}]*)\}\s*;/;
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Only a script can be compiled from saved bytecode. An import becomes a copy, so it would miss a later assignment. */
function asScript(module) {
  const body = module
    .replace(IMPORT, (_, names = '', from) => {
      const load = from.startsWith('"node:') ? 'require' : 'needChunk';
      return `var{${names.replace(/\s+as\s+/g, ':')}}=${load}(${from});`;
    })
    .replace(EXPORT, (_, names) => `return{${names.replace(/([\w$]+)\s+as\s+([\w$]+)/g, '$2:$1')}};`)
    .replace(/\bimport\(/g, 'importLater(')
    .replace(/[\u0080-\uffff]/g, escaped);
  return `(function(needChunk,importLater,require,packUrl){"use strict";${body}\n})`;
}

/** Returns the modules that it leaves out, which are those of the other commands, by their names in dist/. */
export async function buildCommand(options) {
  const others = {};
  const othersApart = {
    name: 'others-apart',
    setup({ onResolve }) {
      onResolve({ filter: /\.ts$/ }, ({ kind, path, resolveDir }) => {
        if (kind !== 'dynamic-import' || basename(resolveDir) !== 'cli') return undefined;
        const name = basename(path, '.ts');
        others[name] = join(resolveDir, path);
        return { path: `./${name}.js`, external: true };
      });
    },
  };
  const { outputFiles } = await build({
    ...options,
    entryPoints: ['src/cli/main.ts'],
    outdir: 'dist',
    write: false,
    minifyIdentifiers: true,
    external: ['cli-progress', 'tinyglobby'],
    alias: { ...options.alias, jschardet: './scripts/lazy-packages.mjs' },
    define: { 'import.meta.url': 'packUrl' },
    plugins: [othersApart, typeIndex],
  });
  const sources = Object.fromEntries(outputFiles.map(({ path, text }) => [`./${basename(path)}`, asScript(text)]));
  sources['./main.js'] = LICENCES + sources['./main.js'];
  writePack(sources);
  cpSync('scripts/launch', 'dist', { recursive: true });
  chmodSync('dist/mazewright.cjs', 0o755);
  const input = JSON.stringify(sources);
  execFileSync(process.execPath, ['scripts/save-bytecode.cjs'], { input, stdio: ['pipe', 'ignore', 'inherit'] });
  return others;
}
