import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { messageOf, RuleError } from '../base/errors.ts';
import { nearest } from '../base/words.ts';
import { type Definition, isDefinition } from '../core/puzzle-type.ts';
import * as toolkit from '../workshop/toolkit.ts';

/** A misspelt name fails where it is written, and not later as "undefined is not a function". */
const checkedToolkit = (): object =>
  new Proxy(
    { ...toolkit },
    {
      get(target, name) {
        if (typeof name !== 'string' || name in target) return Reflect.get(target, name);
        throw new RuleError(
          `the vocabulary has no "${name}"; the nearest is ${nearest(name, Object.keys(target)).word}`,
        );
      },
    },
  );

const addressOf = (path: string): string => pathToFileURL(realpathSync(path)).href;

/** The innermost place in one of these modules that an error passed through, as `path:line:column`. */
export function placeInModules(error: unknown, paths: readonly string[]): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const inner = placeInModules(error.cause, paths);
  if (inner) return inner;
  for (const frame of error.stack?.split('\n') ?? []) {
    const path = paths.find((candidate) => frame.includes(`${addressOf(candidate)}:`));
    const position = /:\d+:\d+(?=\)?$)/.exec(frame);
    if (path && position) return path + position[0];
  }
  return undefined;
}

/** A failed import does not say where a syntax error is, but Node's own checker does. */
async function placeOfSyntaxError(path: string): Promise<string> {
  const { spawnSync } = await import('node:child_process');
  const { stderr } = spawnSync(process.execPath, ['--check', realpathSync(path)], { encoding: 'utf8' });
  return path + (/^.*(:\d+)$/m.exec(stderr ?? '')?.[1] ?? '');
}

/** By address, the text that a module had when it was imported, which happens only once. */
const TEXTS = new Map<string, string>();

async function loadModule(path: string): Promise<Definition[]> {
  if (!existsSync(path)) throw new RuleError(`${path}: there is no such rules file`);
  try {
    if (!TEXTS.has(addressOf(path))) TEXTS.set(addressOf(path), readFileSync(path, 'utf8'));
    const { default: exported } = await import(addressOf(path));
    const types = [typeof exported === 'function' ? await exported(checkedToolkit()) : exported].flat();
    if (types.length > 0 && types.every(isDefinition)) return types;
    throw new RuleError(
      'it should read: export default ({ defineWalkMaze, definePencilPuzzle }) => [ the types and the named rules that you define ]',
    );
  } catch (error) {
    const place =
      placeInModules(error, [path]) ?? (error instanceof SyntaxError ? await placeOfSyntaxError(path) : path);
    throw new RuleError(`${place}: ${messageOf(error)}`);
  }
}

export async function loadOwnTypes(paths: readonly string[]): Promise<Definition[]> {
  const ownTypes: Definition[] = [];
  for (const path of new Set(paths)) ownTypes.push(...(await loadModule(path)));
  if (paths.length > 0) {
    const { cacheAudits } = await import('./audit-cache.ts');
    cacheAudits(
      paths.map((path) => TEXTS.get(addressOf(path)) as string),
      ownTypes,
    );
  }
  return [...new Set(ownTypes)];
}
