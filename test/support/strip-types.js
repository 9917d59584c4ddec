// A module hook with which Node itself loads src/. Vitest's own loader turns every import into a getter, which slows the
// engines' inner loops.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transform } from 'esbuild';

const tsconfigRaw = readFileSync('tsconfig.json', 'utf8');

export async function load(url, context, next) {
  if (!url.endsWith('.ts')) return next(url, context);
  const sourcefile = fileURLToPath(url);
  const options = { loader: 'ts', target: 'node20.19', tsconfigRaw, sourcefile, sourcemap: 'inline' };
  const { code } = await transform(readFileSync(sourcefile, 'utf8'), options);
  return { format: 'module', source: code, shortCircuit: true };
}
