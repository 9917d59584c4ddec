import { existsSync, readFileSync } from 'node:fs';
import { isBuiltIn, type PuzzleType } from '../core/puzzle-type.ts';

/** The text of a type's example. The package's own lie beside the folder that its code is bundled into. */
export function exampleText(type: PuzzleType): string | undefined {
  if (!isBuiltIn(type) || type.variant) return type.example;
  const file = new URL(`../examples/${type.name}.puzzle`, import.meta.url);
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}
