import { InputError, type Position, RuleError } from '../base/errors.ts';
import { nearest, plain, quote } from '../base/words.ts';
import { BUILT_IN_TYPES } from '../workshop/built-in.ts';
import type { PuzzleType } from './puzzle-type.ts';

/** Names match whatever their case, and whatever stands between their words. */
const simplified = (name: string): string =>
  plain(name)
    .toLowerCase()
    .replace(/[\s_/-]+/g, '');

/** The types that a run knows: the built-in ones, and a setter's own. */
export class Registry {
  readonly types: readonly PuzzleType[];
  readonly own: readonly PuzzleType[];
  private readonly byName = new Map<string, PuzzleType>();

  constructor(own: readonly PuzzleType[] = []) {
    // A setter's own type wins over a built-in one, so that a later release cannot take its name.
    const taken = new Map<string, PuzzleType>();
    for (const type of own) {
      for (const name of [type.name, ...type.aliases]) {
        if ((taken.get(simplified(name)) ?? type) !== type) throw new RuleError(`two types are named ${quote(name)}`);
        taken.set(simplified(name), type);
      }
    }
    this.own = own;
    this.types = [...BUILT_IN_TYPES.filter(({ name }) => !taken.has(simplified(name))), ...own];
    for (const type of this.types)
      for (const name of [type.name, ...type.aliases]) this.byName.set(simplified(name), type);
  }

  find(name: string): PuzzleType | undefined {
    return this.byName.get(simplified(name));
  }

  /** Like `find`, but an unknown name is an error at that place. */
  require(name: string, position?: Position): PuzzleType {
    const type = this.find(name);
    if (type) return type;
    const { word, isClose } = nearest(
      name.toLowerCase(),
      this.types.map((known) => known.name),
    );
    const advice = isClose ? `did you mean ${word}?` : '"mazewright types" lists them, and --rules loads your own';
    throw new InputError(`there is no type ${quote(name)}; ${advice}`, position);
  }
}
