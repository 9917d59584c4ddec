// Further parts of the app are classic scripts, since browsers refuse modules and workers to a page that is on disk.
import type { detect } from 'jschardet';
import type { SolidView } from '../solid/view.ts';

/** Each script adds one of these to `self.mazewright`. A worker is the body of a function. */
export interface Parts {
  board: () => void;
  solver: () => void;
  solid: typeof SolidView;
  encodings: typeof detect;
  examples: Readonly<Record<string, string>>;
}

const HOME = (document.currentScript as HTMLScriptElement).src;
const loading = new Map<string, Promise<unknown>>();

export function load<Name extends keyof Parts>(name: Name): Promise<Parts[Name]> {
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
  return loaded as Promise<Parts[Name]>;
}
