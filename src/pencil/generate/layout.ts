// A layout is a template whose open places draw a figure, so that each of them is to have a clue.
import { listed } from '../../base/words.ts';
import { EMPTY, spell } from '../../core/token.ts';
import { type Literal, not } from '../../sat/literal.ts';
import type { Formula } from '../solve/formula.ts';
import type { Candidate, PencilContext } from './context.ts';
import { addSwitches } from './switches.ts';

const ANY_NUMBER = '?';

export const unfilled = ({ layout }: PencilContext, { clues }: Candidate): number[] =>
  [...layout].filter((slot) => clues[slot] === EMPTY);

/** The slots outside the layout where these texts have something that the template has not. */
const added = ({ layout, open }: PencilContext, texts: readonly string[]): number[] =>
  layout.size > 0 ? open.filter((slot) => !layout.has(slot) && texts[slot] !== EMPTY) : [];

/** Clues that need no ground are left out of this count, since thinning takes out all that it can of them. */
export const beyondLatitude = (context: PencilContext, candidate: Candidate): number =>
  Math.max(0, unfilled(context, candidate).length + added(context, candidate.ground).length - context.latitude.places);

export const countDepartures = (context: PencilContext, candidate: Candidate): number =>
  unfilled(context, candidate).length + added(context, candidate.clues).length;

/** Undefined if the candidate has just the layout. */
export function describeDepartures(context: PencilContext, candidate: Candidate): string | undefined {
  const names = (slots: readonly number[]): string => listed(slots.map((slot) => context.sheet.slots.name(slot)));
  const empty = unfilled(context, candidate);
  const extra = added(context, candidate.clues);
  const parts = [
    ...(empty.length > 0 ? [`leaves ${names(empty)} empty`] : []),
    ...(extra.length > 0 ? [`adds ${extra.length === 1 ? 'a clue' : 'clues'} at ${names(extra)}`] : []),
  ];
  if (parts.length === 0) return undefined;
  return `no puzzle was found with just the template's layout; the nearest ${parts.join(', and ')}`;
}

/** Texts of which one holds wherever a slot can have a clue. There are none if the solver cannot be asked for that. */
export function kindsOfClue({ sheet, forms }: PencilContext, slot: number): string[] {
  const tokens = sheet.slots.tokensAt(slot);
  if (!tokens.every(({ isSwitchable, solid }) => isSwitchable && !solid)) return [];
  return tokens.flatMap((token) => {
    const texts = forms.alphabet(token).filter((text) => text !== ANY_NUMBER);
    if (!texts.some((text) => /\d/.test(text))) return texts;
    return token.given ? [] : (spell([token], ANY_NUMBER) ?? texts);
  });
}

/** For each of these empty slots: a literal that holds only if some clue is true of it, such as a black or a white pearl. */
export function canBeFilled(context: PencilContext, formula: Formula, slots: readonly number[]): Literal[] {
  const { texts } = formula.board;
  const kinds = new Map(slots.map((slot) => [slot, kindsOfClue(context, slot)]));
  const switchesByKind = [...new Set([...kinds.values()].flat())].map((text) => {
    const own = slots.filter((slot) => kinds.get(slot)?.includes(text));
    return addSwitches(context, formula, { ...texts, clues: texts.clues.map(() => text) }, own);
  });
  return slots.flatMap((slot) => {
    const switches = switchesByKind.flatMap((bySlot) => bySlot[slot] ?? []);
    if (switches.length === 0) return [];
    const isFilled = formula.builder.fresh();
    formula.solver.addClause([not(isFilled), ...switches]);
    return isFilled;
  });
}
