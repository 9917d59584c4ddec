// Works out src/workshop/type-index.ts at build time. It lists the built-in types as plain data,
// each with an `import()` of its own file.
import { resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { evaluate } from './evaluate.mjs';

const TYPE_FILES = ['src/pencil/genres/*.ts', 'src/mazes/*/types/*.ts', 'src/mazes/*/type.ts'];

async function workOutIndex() {
  const files = globSync(TYPE_FILES).sort();
  const { TYPE_INDEX, modules } = await evaluate(`
    export { TYPE_INDEX } from './src/workshop/type-index.ts';
    ${files.map((file, index) => `import * as module${index} from './${file}';`).join('\n')}
    export const modules = [${files.map((_, index) => `module${index}`)}];
  `);
  const exports = modules.flatMap((module, index) =>
    Object.entries(module).map(([name, value]) => ({ file: files[index], name, value })),
  );
  const entries = [];
  for (const { listing, load } of TYPE_INDEX) {
    const { rulesFor, group } = await load();
    // The list holds copies of the types, with their groups added.
    const source = exports.find(({ value }) => value.rulesFor === rulesFor);
    if (!source) throw new Error(`the type ${listing.name} should be defined in one of ${TYPE_FILES.join(', ')}`);
    const type = `(await import(${JSON.stringify(resolve(source.file))})).${source.name}`;
    const loader = `async () => ({ ...${type}, group: ${JSON.stringify(group)} })`;
    entries.push(`{ listing: ${JSON.stringify(listing)}, load: ${loader} }`);
  }
  return `export const TYPE_INDEX = [${entries.join(',\n')}];`;
}

let index;
export function indexSource() {
  index ??= workOutIndex();
  return index;
}

/** The same, as a plugin of esbuild. */
export const typeIndex = {
  name: 'type-index',
  setup({ onLoad }) {
    onLoad({ filter: /[\\/]workshop[\\/]type-index\.ts$/ }, async () => ({
      contents: await indexSource(),
      resolveDir: resolve('.'),
    }));
  },
};
