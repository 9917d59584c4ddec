// Builds the browser app into dist/studio/. All its scripts are classic ones, so that its pages also work from disk.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build as bundle } from 'esbuild';
import { build } from 'vite';
import { buildChunks } from './build-chunks.mjs';
import { evaluate } from './evaluate.mjs';

const OUT = 'dist/studio';
const TARGET = 'es2022';
const alias = { jschardet: resolve('src/studio/app/jschardet.ts') };
const NOTICES = {
  preact: '/*! Includes Preact, Copyright (c) Jason Miller, under the MIT licence. */',
  three: '/*! Includes three.js, Copyright (c) the three.js authors, under the MIT licence. */',
  worker:
    '/*! Includes fflate, Copyright (c) Arjun Barrett, pure-rand, Copyright (c) Nicolas Dubien, linebreak and unicode-trie, Copyright (c) Devon Govett, and bidi-js, Copyright (c) Jason Johnston, under the MIT licence. */',
};

const writePart = (name, value, notice = '') =>
  writeFileSync(`${OUT}/${name}.js`, `${notice}(self.mazewright??={})['${name}']=${value};\n`);

function buildPage(name, entry, notice) {
  return build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    resolve: { alias },
    oxc: { jsx: { importSource: 'preact' } },
    build: {
      outDir: OUT,
      emptyOutDir: false,
      target: TARGET,
      lib: { entry, name, formats: ['iife'], fileName: () => `${name}.js`, cssFileName: name },
      rolldownOptions: { output: { postBanner: notice } },
    },
  });
}

async function buildWorker(name) {
  const { outputFiles } = await bundle({
    entryPoints: [`src/studio/engine/${name}-worker.ts`],
    bundle: true,
    minify: true,
    write: false,
    format: 'iife',
    target: TARGET,
    logLevel: 'warning',
    alias,
  });
  writePart(name, `function(){${outputFiles[0].text}}`, NOTICES.worker);
}

/** The studio's own worker. Archives and contests have it in one piece, which needs no `unsafe-eval`. */
async function buildChunkedWorker(kind) {
  const { worker, chunks } = await buildChunks(kind, { alias, target: TARGET });
  writePart(`chunks/${kind}`, worker, NOTICES.worker);
  for (const { name, source } of chunks) writePart(`chunks/${name}`, source);
}

/** Each with its picture, so that the gallery needs no type's code. */
async function writeExamples() {
  const { preview } = await evaluate(
    `import { opening } from './src/studio/engine/opening.ts';
    import { Workbench } from './src/studio/engine/workbench.ts';
    export const { preview } = opening(new Workbench([]));`,
    alias,
  );
  for (const file of readdirSync('examples').filter((name) => name.endsWith('.puzzle'))) {
    const text = readFileSync(`examples/${file}`, 'utf8');
    writePart(`examples/${file.replace('.puzzle', '')}`, JSON.stringify({ text, scene: preview(text).scene }));
  }
}

function buildEncodings() {
  return bundle({
    stdin: {
      contents: "import { detect } from 'jschardet'; (self.mazewright ??= {}).encodings = detect;",
      resolveDir: '.',
    },
    outfile: `${OUT}/encodings.js`,
    bundle: true,
    minify: true,
    target: TARGET,
    logLevel: 'warning',
  });
}

export async function buildStudio() {
  await buildPage('studio', 'src/studio/app/studio.tsx', NOTICES.preact);
  await buildPage('player', 'src/studio/app/embed.tsx', NOTICES.preact);
  await buildPage('solid', 'src/studio/solid/part.ts', NOTICES.three);
  await buildWorker('board');
  await buildWorker('solver');
  for (const folder of ['chunks', 'examples']) mkdirSync(`${OUT}/${folder}`);
  await buildChunkedWorker('board');
  await buildChunkedWorker('solver');
  await buildEncodings();
  await writeExamples();
  copyFileSync('src/studio/index.html', `${OUT}/index.html`);
  writeFileSync(`${OUT}/inputs.json`, '{"puzzles":[],"modules":[]}\n');
}
