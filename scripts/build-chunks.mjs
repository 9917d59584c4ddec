// Builds a worker of the studio in chunks, so that a page loads only the types, abilities and formats that it uses.
import { dirname, relative, resolve } from 'node:path';
import { build as bundle } from 'esbuild';
import { build } from 'vite';
import { indexSource } from './type-index.mjs';

const ON_DEMAND = resolve('src/studio/engine/on-demand');
const abilitiesIn = (standIn, names) =>
  Object.fromEntries(names.map((name) => [`src/workshop/abilities/${name}.ts`, standIn]));
const BOARD_ABILITIES = ['drawing', 'editing', 'keying', 'playing'];
/** For each module, the one in ON_DEMAND that stands in for it. */
const COMMON = {
  'src/workshop/built-in.ts': 'built-in.ts',
  'src/formats/penpa/write.ts': 'formats.ts',
  'src/formats/penpa/read.ts': 'formats.ts',
  'src/formats/puzzlink/link.ts': 'formats.ts',
  'src/formats/puzzlink/pzprv3.ts': 'formats.ts',
  'src/formats/puzzlink/pzprv3-answer.ts': 'formats.ts',
  'src/formats/tatham/read.ts': 'formats.ts',
  'src/studio/engine/given-toolkit.ts': 'given-toolkit.ts',
};
const STAND_INS = {
  board: { ...COMMON, ...abilitiesIn('abilities.ts', BOARD_ABILITIES) },
  solver: {
    ...COMMON,
    ...abilitiesIn('solver-abilities.ts', [...BOARD_ABILITIES, 'explaining', 'generating', 'repairing', 'solving']),
  },
};
/** The stand-ins themselves, and the formats that they load. */
const WANTS_ORIGINALS = /\/(on-demand|formats\/penpa|formats\/puzzlink)\/[^/]+$/;

const standInsFor = (worker) => ({
  name: 'stand-ins',
  enforce: 'pre',
  resolveId(source, importer) {
    if (!importer || WANTS_ORIGINALS.test(importer)) return null;
    const standIn = STAND_INS[worker][relative('.', resolve(dirname(importer), source)).replaceAll('\\', '/')];
    return standIn ? resolve(ON_DEMAND, standIn) : null;
  },
  load: (id) => (id.endsWith('/workshop/type-index.ts') ? indexSource() : null),
});

const REQUIRE = /\brequire\(["`]\.\/(\w+)\.js["`]\)/g;
/** What the bundler makes of an `import()` in CommonJS. */
const IMPORT = /Promise\.resolve\(\)\.then\(\(\)=>require\(("\w+")\)\)/g;
const nameOf = (fileName) => fileName.replace(/\.js$/, '');

function functionOf({ code, imports, fileName }) {
  const body = code.replace(REQUIRE, 'require("$1")').replace(IMPORT, 'importChunk($1)');
  for (const [, name] of body.matchAll(/\brequire\("(\w+)"\)/g))
    if (!imports.includes(`${name}.js`)) throw new Error(`${fileName} has an import() of a form that is not known`);
  return `function(exports,require,importChunk){"use strict";${body}}`;
}

/** Gives the source of the worker's function, and of each further chunk with the names of all those that it needs. */
export async function buildChunks(worker, { alias, target }) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    resolve: { alias },
    plugins: [standInsFor(worker)],
    build: {
      write: false,
      target,
      lib: { entry: `src/studio/engine/${worker}-worker.ts`, formats: ['cjs'] },
      rolldownOptions: {
        preserveEntrySignatures: false,
        // A name follows from the content, so that a page that is open never mixes the chunks of two releases.
        output: {
          entryFileNames: 'entry.js',
          chunkFileNames: `${worker[0]}[hash].js`,
          hashCharacters: 'base36',
          strict: false,
        },
      },
    },
  });
  const byFile = new Map(output.map((chunk) => [chunk.fileName, chunk]));
  const withImports = (fileName) => {
    const found = new Set([fileName]);
    for (const each of found) for (const imported of byFile.get(each).imports) found.add(imported);
    return [...found];
  };
  const first = withImports('entry.js');
  const { outputFiles } = await bundle({
    entryPoints: ['src/studio/engine/chunks.ts'],
    bundle: true,
    minify: true,
    write: false,
    globalName: 'loader',
    target,
  });
  const functions = first.map((fileName) => `"${nameOf(fileName)}":${functionOf(byFile.get(fileName))}`);
  const isLater = (fileName) => !first.includes(fileName);
  return {
    worker: `function(){${outputFiles[0].text}loader.runChunks({${functions}},"entry")}`,
    chunks: [...byFile.keys()].filter(isLater).map((fileName) => {
      const needs = withImports(fileName).slice(1).filter(isLater).map(nameOf);
      return {
        name: nameOf(fileName),
        source: `{needs:${JSON.stringify(needs)},run:${functionOf(byFile.get(fileName))}}`,
      };
    }),
  };
}
