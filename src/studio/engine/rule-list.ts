// The rules that a draft has, and those that it could be given.
import { BOOLEAN } from '../../base/arguments.ts';
import { InputError } from '../../base/errors.ts';
import { TOKEN_BRUSH } from '../../core/play/editor.ts';
import type { NamedRule, Parameter, Signature } from '../../core/rule-kind.ts';
import { wordsFor } from '../../core/says.ts';
import { revised } from '../../workshop/drafts.ts';
import { composingOf, type RuleChange, refitted, typeWith, usualRules } from './rule-change.ts';
import type { Workbench } from './workbench.ts';

export interface RuleArgument extends Pick<Parameter, 'name' | 'means' | 'words'> {
  /** Its value is then its name, or empty. */
  readonly isFlag: boolean;
  readonly value: string;
}

export interface RuleChoice {
  readonly name: string;
  readonly says: string;
  readonly isOn: boolean;
  readonly arguments: readonly RuleArgument[];
  /** Why it cannot be added to the rules as they are. */
  readonly clash?: string;
}

function argumentsOf({ takes = [], options = [] }: Signature, { parameters = [] }: NamedRule): RuleArgument[] {
  const chosen = parameters.slice(takes.length);
  const optionOf = ({ name, words, kind }: Parameter): string | undefined => {
    if (kind === BOOLEAN) return chosen.find((word) => word === name);
    return words ? (chosen.find((word) => words.includes(word)) ?? words[0]) : chosen.find((word) => /^\d/.test(word));
  };
  return [...takes, ...options].map((parameter, index) => {
    const { name, means, words, kind } = parameter;
    const value = index < takes.length ? parameters[index] : optionOf(parameter);
    return { name, means, words, isFlag: kind === BOOLEAN, value: value ?? '' };
  });
}

export const ruleListing = (bench: Workbench) => ({
  /** The draft's own rules come first, then those about what its solvers draw already, and last those that clash. */
  ruleChoices(text: string): RuleChoice[] {
    const { registry } = bench;
    const { type, keys } = bench.draft(text).puzzle;
    const composing = composingOf(type, registry);
    const inForce = composing.rulesOf(type).filter(({ switchedBy }) => !switchedBy || keys[switchedBy] === 'yes');
    const usual = usualRules(type, registry);
    const clashOf = ({ name = '', parameters = [] }: NamedRule): string | undefined => {
      try {
        typeWith(type, { name, words: parameters }, registry);
        return undefined;
      } catch (error) {
        if (error instanceof InputError) return error.message;
        throw error;
      }
    };
    const catalogue = registry.catalogueFor(type);
    const names = new Set([...inForce.flatMap(({ name }) => name ?? []), ...catalogue.keys()]);
    const ranked = [...names].map((name) => {
      const [held, own] = [inForce, usual].map((rules) => rules.find((rule) => rule.name === name));
      const kind = catalogue.get(name);
      const rule = (held ?? (own?.parameters && own) ?? kind?.example()) as NamedRule;
      const clash = held ? undefined : clashOf(rule);
      const rank = [held ?? own, !clash && composing.isAkin?.(rule, type), !clash, true].findIndex(Boolean);
      const choice = { name, says: wordsFor(rule.says), isOn: held !== undefined, clash };
      return { rank, choice: { ...choice, arguments: kind && rule.parameters ? argumentsOf(kind, rule) : [] } };
    });
    return ranked.sort((one, other) => one.rank - other.rank).map(({ choice }) => choice);
  },

  /** Also says what the file loses, and which brushes are new. Throws an `InputError` that says why not. */
  changeRule(text: string, change: RuleChange): { text: string; lost: string | undefined; brushes: string[] } {
    const draft = bench.draft(text);
    const type = typeWith(draft.puzzle.type, change, bench.registry);
    const { revision, lost } = refitted(draft.puzzle, type);
    const changed = revised(text, draft, revision, bench.registry, type);
    const [before, after] = [text, changed].map((own) =>
      bench.editor(own).brushes.map(({ name, label = name.replace(TOKEN_BRUSH, '') }) => label),
    );
    const brushes = after.filter((label) => !before.includes(label));
    return { text: changed, lost, brushes };
  },
});
