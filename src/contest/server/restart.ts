// What may have happened while the server was down, and which of it the organiser must decide on.
import { listed, plural } from '../../base/words.ts';
import { changedTerms, changeInWords, effectsOnClocks, effectsOnStandings } from '../changes.ts';
import { type Contest, contestOf } from '../contest.ts';
import { MINUTE } from '../durations.ts';
import { changesBetween, renamesBetween } from '../folder.ts';
import { formatMoment } from '../moments.ts';
import type { Facts, NewAct, Store } from '../store.ts';
import { HOLDING } from './timekeeper.ts';

/** Each is also the name of a flag. */
export type Choice = 'accept-changes' | 'publish' | 'hold';

export interface Dilemma {
  /** In whole sentences. */
  readonly facts: string;
  /** What each choice does, as it would follow "to". */
  readonly choices: Partial<Record<Choice, string>>;
  /** What the organiser can do instead, in the imperative. */
  readonly otherwise: string;
}

export interface Organiser {
  /** What they have chosen beforehand. */
  readonly chosen: readonly Choice[];
  /** Throws if they choose nothing. */
  ask(dilemma: Dilemma): Promise<Choice>;
}

/** To be saved once the server is sure to start. */
export interface Decisions {
  readonly facts: Partial<Facts>;
  readonly acts: NewAct[];
}

/** Less than this is the usual correction of a clock, and the contest goes on from where it was. */
const SLIGHT_SETBACK = MINUTE;

const choose = async ({ chosen, ask }: Organiser, dilemma: Dilemma): Promise<Choice> =>
  chosen.find((choice) => choice in dilemma.choices) ?? ask(dilemma);

/** The last moment at which the server is known to have run. */
function lastSeen({ facts, solvers, entries, acts }: Store): number {
  const starts = [...solvers.values()].map(({ started = 0 }) => started);
  return facts.seen ?? [...starts, entries.at(-1)?.at ?? 0, acts.at(-1)?.at ?? 0].reduce((a, b) => Math.max(a, b));
}

async function decideOnClock(contest: Contest, organiser: Organiser, now: number): Promise<Decisions> {
  const { store, clocks, settings } = contest;
  const seen = lastSeen(store);
  if (!store.hasBegun || clocks.ending || seen - now < SLIGHT_SETBACK) return { facts: {}, acts: [] };
  const [shown, reached] = [now, seen].map((moment) => formatMoment(moment, settings.timeZone));
  await choose(organiser, {
    facts: `This computer's clock says ${shown}, but the contest had reached ${reached}.`,
    choices: { 'accept-changes': "go by it, which puts every solver's clock back as far" },
    otherwise: 'set the clock right',
  });
  const words = `Accepted that the computer's clock went back from ${reached} to ${shown}`;
  return { facts: { seen: now }, acts: [{ at: now, kind: 'change', words }] };
}

/** Only a later closing time reopens a contest, and never one that the organiser ended. */
function isReopened(before: Contest, after: Contest, now: number): boolean {
  const { ending, dueAt, isHeld } = before.clocks;
  const closes = after.settings.closes ?? Infinity;
  if (closes === (before.settings.closes ?? Infinity) || now >= closes) return false;
  if (ending) return ending.kind === 'close' && closes > ending.at;
  // Version 0.1.0 recorded neither the end nor when it ran, so it may have published the solutions.
  return before.store.facts.seen === undefined && !isHeld && now >= dueAt;
}

async function decideOnChanges(before: Contest, after: Contest, organiser: Organiser, now: number): Promise<NewAct[]> {
  const { hasBegun } = after.store;
  const files = hasBegun ? changesBetween(before.digests, after.digests) : [];
  const terms = changedTerms(before.settings, after.settings);
  const settings = listed(terms.map((term) => changeInWords(term, before.settings, after.settings)));
  const reopens = isReopened(before, after, now);
  const publishes = isClosedByChange(before, after, now) && !organiser.chosen.includes('hold');
  const effects = [
    ...(reopens ? ['opens a contest that was over, and whose solutions solvers may have seen'] : []),
    ...(before.clocks.ending && !reopens ? [] : effectsOnClocks(before, after, now)),
    ...(hasBegun ? effectsOnStandings(before, after, now) : []),
  ];
  // The closing time may move freely as long as nobody who has started is the better or worse for it.
  const areRulesChanged = hasBegun && terms.some((term) => term !== 'closes');
  const isPublishingUnasked = publishes && !organiser.chosen.includes('publish');
  if (files.length > 0 || areRulesChanged || effects.length > 0 || isPublishingUnasked) {
    const sentences = [
      before.clocks.ending && !reopens && 'The contest is over, and its results are public.',
      files.length > 0 && `Since the first solver started, ${listed(files)}.`,
      settings && `The settings change ${settings}.`,
      effects.length > 0 && `Going on ${listed(effects)}.`,
      publishes && '"closes" has passed, so the puzzles and solutions would be public at once.',
    ];
    await choose(organiser, {
      facts: sentences.filter(Boolean).join(' '),
      choices: { 'accept-changes': 'go on all the same' },
      otherwise: files.length > 0 || settings ? 'undo the change' : 'correct the folder',
    });
  }
  const renames = hasBegun ? renamesBetween(before.digests, after.digests) : [];
  const log = [
    renames.length > 0 && `Noted that ${listed(renames)}`,
    files.length > 0 && `Accepted that ${listed(files)}`,
    hasBegun && settings && `Changed ${settings}`,
  ];
  const acts = log.flatMap((words): NewAct[] => (words ? [{ at: now, kind: 'change', words }] : []));
  return reopens ? [...acts, { at: now, kind: 'reopen', words: 'Opened the contest again' }] : acts;
}

/** Whether the contest is due to end by its new settings, and was not by its old ones. */
function isClosedByChange(before: Contest, after: Contest, now: number): boolean {
  const wasDue = before.store.facts.edition !== undefined && now >= before.clocks.dueAt;
  return !after.clocks.ending && !wasDue && now >= after.clocks.dueAt;
}

function missedEnd({ store, clocks, settings }: Contest, now: number): Dilemma {
  const { seen } = store.facts;
  const shown = (moment: number): string => formatMoment(moment, settings.timeZone);
  const cut = seen === undefined ? 0 : clocks.timeSpent(seen, now).size;
  const sentences = [
    `The contest was due to end at ${shown(clocks.dueAt)}.`,
    seen === undefined
      ? 'Its database does not say whether the server ran until then.'
      : `The server last ran at ${shown(seen)}, and has not published the solutions.`,
    cut > 0 && `${plural(cut, 'solver')} still had time then.`,
  ];
  return {
    facts: sentences.filter(Boolean).join(' '),
    choices: {
      hold: "keep the results back, so that you can give extra time and then end it on the organiser's page",
      publish: 'publish the standings and solutions now, for good',
    },
    otherwise: 'move "closes" to let more solvers start',
  };
}

async function decideOnEnd(before: Contest, after: Contest, organiser: Organiser, now: number): Promise<Decisions> {
  const { clocks, settings } = after;
  const publishing: Decisions = { facts: {}, acts: [{ at: now, kind: 'close', words: 'Published the results' }] };
  const holding: Decisions = { facts: { heldAt: settings.closes }, acts: [{ ...HOLDING, at: now }] };
  const nothing: Decisions = { facts: {}, acts: [] };
  const isDue = now >= clocks.dueAt;
  if (clocks.ending && !isReopened(before, after, now)) return nothing;
  if (isDue && organiser.chosen.includes('publish')) return publishing;
  if (clocks.isHeld || settings.closes === undefined) return nothing;
  if (organiser.chosen.includes('hold')) return holding;
  if (!isDue) return nothing;
  // This one has been agreed to with the change.
  if (isClosedByChange(before, after, now)) return publishing;
  return (await organiser.ask(missedEnd(after, now))) === 'publish' ? publishing : holding;
}

/** Changes nothing itself. Throws where the organiser does not agree to go on. */
export async function decideOnRestart(contest: Contest, organiser: Organiser, now: number): Promise<Decisions> {
  const { store } = contest;
  const before = store.facts.edition ? contestOf(store.facts.edition, store) : contest;
  const clock = await decideOnClock(contest, organiser, now);
  const changes = await decideOnChanges(before, contest, organiser, now);
  const end = await decideOnEnd(before, contest, organiser, now);
  // The time for which a contest was over is no outage.
  const reopening = changes.some(({ kind }) => kind === 'reopen') ? { seen: now } : {};
  return { facts: { ...clock.facts, ...reopening, ...end.facts }, acts: [...clock.acts, ...changes, ...end.acts] };
}
