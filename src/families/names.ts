import { RuleError } from '../base/errors.ts';

/** Checks what a setter's definition calls its type. */
export function requireNames(name: unknown, aliases: unknown): void {
  if (typeof name !== 'string' || !/^[a-z0-9]+(-[a-z0-9]+)*$/.test(name)) {
    throw new RuleError(`a type needs a name of lower-case letters, digits and hyphens, not ${JSON.stringify(name)}`);
  }
  if (!Array.isArray(aliases) || aliases.some((alias) => typeof alias !== 'string')) {
    throw new RuleError(`the aliases of ${name} should be a list of names`);
  }
}
