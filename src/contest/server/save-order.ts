// A slow save may arrive after its own correction. So a browser numbers its saves, and an earlier one replaces no later one.
import type { Question } from '../material.ts';
import type { Session } from '../store.ts';
import { Refusal } from './exchange.ts';

export function readOrder(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (!/^\d{1,15}$/.test(text)) throw new Refusal(400, 'The field "order" should be a whole number.');
  return Number(text);
}

/** Numbers are compared within a session, since devices count differently. No request outlives the server, so they are not stored. */
export class SaveOrder {
  private readonly latest = new WeakMap<Session, Map<Question, number>>();

  refuseIfOvertaken(session: Session, question: Question, order: number | undefined): void {
    if (order !== undefined && order < (this.latest.get(session)?.get(question) ?? 0))
      throw new Refusal(409, 'A later key was saved from this browser.');
  }

  note(session: Session, question: Question, order: number | undefined): void {
    if (order !== undefined) this.latest.set(session, (this.latest.get(session) ?? new Map()).set(question, order));
  }
}
