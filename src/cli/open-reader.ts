import { loadOwnTypes } from '../host/own-rules.ts';
import { registryOf } from '../workshop/built-in.ts';
import { Reader, type ReaderSettings } from './reading.ts';

/** A reader that knows all the built-in types, and those of `--rules`. */
export const openReader = async (flags: ReaderSettings): Promise<Reader> =>
  new Reader(registryOf(await loadOwnTypes(flags.rules ?? [])), flags);
