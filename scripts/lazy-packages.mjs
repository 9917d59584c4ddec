// Stands for packages that are slow to load and seldom needed, in Node: jschardet for a file that is not UTF-8, and
// linebreak and bidi-js for scripts such as Japanese and Hebrew.
import { createRequire } from 'node:module';

const load = (name) => createRequire(import.meta.url)(name);

export const detect = (bytes, options) => load('jschardet').detect(bytes, options);

export function LineBreaker(text) {
  return new (load('linebreak').LineBreaker)(text);
}

export default () => load('bidi-js')();
