// Remembers between runs which types of unchanged modules have passed their trials. Each is an empty file.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import manifest from '../../package.json' with { type: 'json' };
import { keepAuditsIn } from '../core/audit-records.ts';
import { type Definition, isType } from '../core/puzzle-type.ts';
import { pencilTypeOf } from '../pencil/type.ts';

/** A module with one of these words may depend on more than its text, so it is tried anew in each run. */
const REACHES_OUT = /\b(import|require|process|fetch|globalThis)\b/;

function rulesOf(definition: Definition): readonly object[] {
  if (!isType(definition)) return [definition];
  return definition.family === 'pencil' ? pencilTypeOf({ type: definition }).listedRules : [];
}

/** `texts` are those of all the modules of a run, since a variant may join their rules. */
export function cacheAudits(texts: readonly string[], definitions: readonly Definition[]): void {
  if (texts.some((text) => REACHES_OUT.test(text))) return;
  const folder = join(envPaths('mazewright', { suffix: '' }).cache, 'audits');
  const pathOf = (subject: string): string =>
    join(
      folder,
      createHash('sha256')
        .update(JSON.stringify([manifest.version, texts, subject]))
        .digest('hex'),
    );
  const passed = new Set<string>();
  const add = (subject: string): void => {
    passed.add(subject);
    try {
      mkdirSync(folder, { recursive: true });
      writeFileSync(pathOf(subject), '');
    } catch {
      // The next run does the trials again.
    }
  };
  keepAuditsIn(
    { has: (subject) => passed.has(subject) || existsSync(pathOf(subject)), add },
    definitions.flatMap(rulesOf),
  );
}
