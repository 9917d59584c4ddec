import { readdir, readFile } from 'node:fs/promises';

/** What a page needs to play a puzzle. Hints also need the solver. */
export const PLAYER_FILES = ['player.js', 'player.css', 'board.js', 'solid.js'];
export const SOLVER_FILE = 'solver.js';

export async function studioFiles(): Promise<string[]> {
  const filesIn = async (folder: string): Promise<string[]> =>
    (await readdir(new URL(`studio/${folder}`, import.meta.url))).map((name) => `${folder}/${name}`);
  const whole = ['index.html', 'studio.js', 'studio.css', 'solid.js', 'encodings.js', SOLVER_FILE];
  return [...whole, ...(await filesIn('chunks')), ...(await filesIn('examples'))];
}

/** A file of the built browser app, which lies beside the bundled code. */
export const readAsset = (name: string): Promise<Buffer> => readFile(new URL(`studio/${name}`, import.meta.url));

/** The texts of a setter's modules, for a page to run. */
export const readModules = (paths: readonly string[]): Promise<string[]> =>
  Promise.all([...new Set(paths)].map((path) => readFile(path, 'utf8')));
