// The running server's time. It notices outages, and ends the contest when that is due and fair.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../../base/errors.ts';
import { plural } from '../../base/words.ts';
import type { Contest } from '../contest.ts';
import { formatDuration, MINUTE } from '../durations.ts';
import { SETTINGS_FILE } from '../folder.ts';
import { formatMoment } from '../moments.ts';
import { readSettings } from '../settings.ts';
import type { Facts, NewAct } from '../store.ts';
import { leaveMark } from './published.ts';

const TICK_MS = 1000;
const NOTE_EVERY_MS = 10_000;
/** A longer gap between two notes is an outage: a crash, a sleep, a full disk, or a clock that leapt ahead. */
const LONGEST_GAP_MS = 30_000;
/** After an outage, the organiser needs about this long to give the time back. */
const TIME_TO_ACT = 15 * MINUTE;

export const HOLDING = {
  kind: 'hold',
  words: "Held back the results until the contest is ended on the organiser's page",
} as const;

export class Timekeeper {
  private readonly folder: string;
  private readonly contest: Contest;
  private readonly tell: (message: string) => void;
  /** When the process began. Time that is counted from here runs on when the computer's clock is set back. */
  private origin = 0;
  private timer: NodeJS.Timeout | undefined;
  private isMarked = false;
  private readonly warnings = new Set<string>();

  constructor(folder: string, contest: Contest, tell: (message: string) => void) {
    this.folder = folder;
    this.contest = contest;
    this.tell = tell;
  }

  start(): void {
    const { hasBegun, facts } = this.contest.store;
    this.origin = Math.max(Date.now(), hasBegun ? (facts.seen ?? 0) : 0) - 1000 * process.uptime();
    this.timer = setInterval(() => this.now(), TICK_MS);
    this.now();
  }

  stop(): void {
    clearInterval(this.timer);
  }

  /** Whatever was due by the moment that this gives has been recorded, if the disk allows. */
  now(): number {
    const shown = Date.now();
    const now = Math.max(shown, Math.floor(this.origin + 1000 * process.uptime()));
    const { clocks } = this.contest;
    if (now - shown > MINUTE && !clocks.ending)
      this.warn("this computer's clock has gone back; the contest keeps its own time until the server is stopped");
    try {
      if (!clocks.ending) this.keepUp(now);
      if (clocks.ending && !this.isMarked) {
        leaveMark(this.folder, this.contest);
        this.isMarked = true;
      }
    } catch (error) {
      this.warn(messageOf(error));
    }
    return Math.max(now, clocks.ending?.at ?? 0);
  }

  private keepUp(now: number): void {
    const { store, clocks } = this.contest;
    const { seen } = store.facts;
    if (seen !== undefined && now - seen > LONGEST_GAP_MS) this.recordOutage(seen, now);
    else if (seen === undefined || Math.abs(now - seen) >= NOTE_EVERY_MS) store.setFacts({ seen: now });
    if (!clocks.isHeld && now >= clocks.dueAt) this.close(now);
  }

  private close(now: number): void {
    if (this.isClosingTimeCurrent()) {
      this.record({ seen: now }, [{ at: now, kind: 'close', words: 'The contest ended, and its results are public' }]);
      return;
    }
    const words = `Held back the results, since ${SETTINGS_FILE} has changed; start the server again to use it`;
    this.record({ heldAt: this.contest.settings.closes }, [{ at: now, kind: 'hold', words }]);
  }

  /** An organiser who has moved it, and not started the server again, does not expect the solutions to come out. */
  private isClosingTimeCurrent(): boolean {
    try {
      return readSettings(readFileSync(join(this.folder, SETTINGS_FILE))).closes === this.contest.settings.closes;
    } catch {
      return false;
    }
  }

  private recordOutage(since: number, now: number): void {
    const { clocks, settings } = this.contest;
    const affected = clocks.timeSpent(since, now).size;
    const isHolding = !clocks.isHeld && now + (affected > 0 ? TIME_TO_ACT : 0) >= clocks.dueAt;
    const words = `The server was out for ${formatDuration(now - since)} from ${formatMoment(since, settings.timeZone)}, while ${plural(affected, 'clock')} ran`;
    const acts: NewAct[] = [];
    if (affected > 0 || isHolding) acts.push({ at: now, kind: 'outage', minutes: (now - since) / MINUTE, words });
    if (isHolding) acts.push({ ...HOLDING, at: now });
    this.record({ seen: now, ...(isHolding && { heldAt: settings.closes }) }, acts);
  }

  private record(facts: Partial<Facts>, acts: readonly NewAct[]): void {
    this.contest.store.setFacts(facts, acts);
    for (const { words } of acts) this.tell(words);
  }

  private warn(message: string): void {
    if (!this.warnings.has(message)) this.tell(`warning: ${message}`);
    this.warnings.add(message);
  }
}
