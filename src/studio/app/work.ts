// A puzzle together with the progress on it, and which one a text or a link leads back to.
import {
  allDrafts,
  allProgress,
  copyProgress,
  idOf,
  newId,
  type ProgressByGoal,
  putDraft,
  removeDraft,
  type StoredDraft,
  writeProgress,
} from './store.ts';

export interface Work extends StoredDraft {
  readonly opensIn: 'play' | 'edit';
  readonly progress: ProgressByGoal;
}

export type KeptWork = Work & { readonly id: string };

const lastUsed = ({ changed, progress }: Work): number =>
  Math.max(changed, ...Object.values(progress).map((goal) => goal.changed ?? 0));

/** Progress may be only the time for which a puzzle was looked at. */
const hasMarks = (progress: ProgressByGoal): boolean =>
  Object.values(progress).some(({ changed, past }) => changed !== undefined || past.length > 0);

const isOpenedFrom = (draft: StoredDraft, text: string, name?: string): boolean =>
  draft.isUnedited === true && draft.text === text && draft.name === name;

/** A play link has no draft. Its progress, which has its text, is stored under an id that follows from that. */
function textOfLink(id: string, progress: ProgressByGoal = {}): string | undefined {
  const text = Object.values(progress)[0]?.text;
  return text !== undefined && idOf(text) === id ? text : undefined;
}

export const readLink = (id: string): string | undefined => textOfLink(id, allProgress().get(id));

/** What the progress on a play link is stored under: the draft that has been made of it, while that is the same puzzle. */
export const progressIdOf = (text: string): string =>
  allDrafts().find((draft) => isOpenedFrom(draft, text))?.id ?? idOf(text);

/** The drafts, and the play links that have been begun. What was used last comes first. */
export function allWork(): KeptWork[] {
  const progressById = allProgress();
  const drafts = allDrafts().map((draft): KeptWork => {
    const progress = progressById.get(draft.id);
    // Earlier releases did not note the page, and the player gives nothing away.
    return { ...draft, opensIn: draft.opensIn ?? (progress ? 'play' : 'edit'), progress: progress ?? {} };
  });
  const links = [...progressById].flatMap(([id, progress]): KeptWork[] => {
    const text = textOfLink(id, progress);
    if (text === undefined || !hasMarks(progress) || drafts.some((draft) => isOpenedFrom(draft, text))) return [];
    const link = { id, text, changed: 0, opensIn: 'play', isUnedited: true, hidesSolution: true, progress } as const;
    return [{ ...link, changed: lastUsed(link) }];
  });
  return [...drafts, ...links].sort((one, other) => lastUsed(other) - lastUsed(one));
}

export function addWork({ progress, ...draft }: Work): string {
  const id = newId();
  putDraft(id, draft);
  for (const [goal, marks] of Object.entries(progress)) writeProgress(`${id}.${goal}`, marks);
  return id;
}

/** The id of the draft for a puzzle that is opened: the same one if it is there unedited, or else a new one with its link's marks. */
export function draftFor(text: string, opensIn: Work['opensIn'], name?: string): string {
  const known = allDrafts().find((draft) => isOpenedFrom(draft, text, name));
  const id = known?.id ?? newId();
  putDraft(id, { text, name, changed: Date.now(), opensIn, isUnedited: true, hidesSolution: opensIn === 'play' });
  if (!known) copyProgress(idOf(text), id);
  return id;
}

export function removeWork(work: KeptWork): void {
  removeDraft(work.id);
  // The older marks on its link would come up in its place.
  if (isOpenedFrom(work, work.text)) removeDraft(idOf(work.text));
}
