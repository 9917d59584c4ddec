// Further parts of the app are classic scripts, since browsers refuse modules and workers to a page that is on disk.
import type { detect } from 'jschardet';
import type { Delivery } from '../engine/chunks.ts';
import type { Scene } from '../engine/scene.ts';
import type { SolidView } from '../solid/view.ts';

/** Each script adds one of these to `self.mazewright`. A worker is the body of a function. */
export interface Parts {
  board: () => void;
  /** The same worker, without the chunks that it can ask for later. */
  'chunks/board': () => void;
  solver: () => void;
  'chunks/solver': () => void;
  solid: typeof SolidView;
  encodings: typeof detect;
  [example: `examples/${string}`]: { readonly text: string; readonly scene: Scene };
}

interface Chunk {
  /** All the others that it imports, even through one another. */
  readonly needs: readonly string[];
  readonly run: () => void;
}

const HOME = (document.currentScript as HTMLScriptElement).src;
const loading = new Map<string, Promise<unknown>>();

function loadScript(name: string): Promise<unknown> {
  const loaded =
    loading.get(name) ??
    new Promise((resolve, reject) => {
      const script = document.createElement('script');
      script.src = new URL(`${name}.js`, HOME).href;
      script.onload = () => resolve(Reflect.get(self, 'mazewright')[name]);
      script.onerror = () => {
        loading.delete(name);
        reject(new Error(`${name}.js could not be loaded; check the connection, and try again`));
      };
      document.head.append(script);
    });
  loading.set(name, loaded);
  return loaded;
}

export const load = <Name extends keyof Parts>(name: Name): Promise<Parts[Name]> =>
  loadScript(name) as Promise<Parts[Name]>;

/** A chunk of a worker, with those that it needs. */
export async function loadChunks(wanted: string): Promise<Delivery> {
  const chunkOf = (name: string): Promise<Chunk> => loadScript(`chunks/${name}`) as Promise<Chunk>;
  const names = [wanted, ...(await chunkOf(wanted)).needs];
  const sources = await Promise.all(names.map(async (name) => [name, String((await chunkOf(name)).run)]));
  return { chunks: Object.fromEntries(sources) };
}
