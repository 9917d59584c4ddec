// Stands for jschardet in Node. It takes a tenth of a second to load, and only a file that is not UTF-8 needs it.
import { createRequire } from 'node:module';

export const detect = (bytes, options) => createRequire(import.meta.url)('jschardet').detect(bytes, options);
