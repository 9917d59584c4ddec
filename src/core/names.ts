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

/** `castle-wall` is Castle Wall, unless the definition says otherwise. */
export function titleOf({ name, title }: { readonly name: string; readonly title?: unknown }): string {
  if (title === undefined) return name.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
  if (typeof title !== 'string') throw new RuleError(`the title of ${name} should be a text`);
  return title;
}
