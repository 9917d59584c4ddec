// Stands for jschardet in the studio. It is larger than all the rest, so the page fetches it for a file that needs it.
import type * as Jschardet from 'jschardet';

export const detect: typeof Jschardet.detect = (bytes, options) =>
  Reflect.get(self, 'mazewright').encodings(bytes, options);
