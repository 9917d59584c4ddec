// All that has happened in a contest. It is read from memory, where nothing can be seen that is not on disk.
import { messageOf } from '../base/errors.ts';
import { type Database, inTransaction } from './database.ts';
import type { Digests } from './folder.ts';
import type { Question } from './material.ts';
import type { Settings } from './settings.ts';

export interface Solver {
  readonly id: number;
  readonly name: string;
  /** Its scrypt hash. */
  password: string;
  started?: number;
  readonly entries: Entry[];
}

export interface Entry {
  readonly id: number;
  readonly at: number;
  readonly solver: number;
  /** The name of a question. */
  readonly puzzle: string;
  /** As it was typed. Empty where a key was taken back. */
  readonly key: string;
  readonly request?: string;
}

export type NewEntry = Omit<Entry, 'id'>;

/** Something that the organiser did, or that befell the contest. */
export interface Act {
  readonly id: number;
  readonly at: number;
  readonly kind: Ruling | Turn | 'password' | 'secret' | 'change';
  readonly words: string;
  readonly solver?: number;
  readonly puzzle?: string;
  readonly entry?: number;
  /** The grant that this takes back, or the outage for which it is granted. */
  readonly act?: number;
  /** Of a grant, or of an outage that lasted until `at`. */
  readonly minutes?: number;
  readonly request?: string;
}

type Ruling = 'accept' | 'reject' | 'void' | 'restore' | 'extend' | 'retract';
/** The organiser's `end` is for good. After a `close`, which the time brings, a new closing time may `reopen`. */
type Turn = 'outage' | 'hold' | 'close' | 'end' | 'reopen';

export type NewAct = Omit<Act, 'id'>;

export interface Session {
  readonly digest: string;
  /** Undefined for the organiser. */
  readonly solver?: number;
  readonly expires: number;
}

/** The contest as the server last took it from its folder. */
export interface Edition {
  readonly settings: Settings;
  readonly questions: readonly Question[];
  readonly digests: Digests;
}

/** The signs by which a puzzle is known again. */
export interface KnownPuzzle {
  /** Of its question. */
  readonly name: string;
  /** Of its file, when it was last served. */
  readonly stem: string;
  /** A digest of its file. */
  readonly content: string;
  /** A digest of the puzzle alone. Release 0.1.0 stored none. */
  readonly board: string | undefined;
  readonly key: string;
}

export interface Facts {
  edition: Edition;
  known: readonly KnownPuzzle[];
  /** When the server last noted that it was running. */
  seen: number;
  /** The closing time at which the results are not to be published. Another closing time lifts this. */
  heldAt: number;
  /** Tells this contest's cookies and saved boards from those of another at the same address. */
  identity: string;
  /** A digest of the organiser's secret. */
  secret: string;
}

/** Nothing was changed. */
export class NotSaved extends Error {}

/** Names that look alike are the same name. */
export const folded = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');

export class Store {
  readonly facts: Partial<Facts> = {};
  readonly solvers = new Map<number, Solver>();
  readonly entries: Entry[] = [];
  readonly acts: Act[] = [];
  readonly sessions = new Map<string, Session>();
  private readonly byName = new Map<string, Solver>();
  private readonly database: Database;

  constructor(database: Database) {
    this.database = database;
    inTransaction(database, () => {
      for (const { name, value } of this.rows<{ name: string; value: string }>('facts'))
        Object.assign(this.facts, { [name]: JSON.parse(value) });
      for (const row of this.rows<Solver>('solvers')) this.keepSolver({ ...row, entries: [] });
      for (const entry of this.rows<Entry>('entries')) this.keepEntry(entry);
      for (const act of this.rows<Act>('acts')) this.acts.push(act);
      for (const session of this.rows<Session>('sessions')) this.sessions.set(session.digest, session);
    });
  }

  get hasBegun(): boolean {
    return [...this.solvers.values()].some(({ started }) => started !== undefined);
  }

  named(name: string): Solver | undefined {
    return this.byName.get(folded(name));
  }

  actsOf(kind: Act['kind'], solver?: Solver): Act[] {
    return this.acts.filter((act) => act.kind === kind && (!solver || act.solver === solver.id));
  }

  /** `acts` are logged with it, or neither is saved. */
  setFacts(facts: Partial<Facts>, acts: readonly NewAct[] = []): void {
    const logged = this.save(() => {
      for (const [name, value] of Object.entries(facts))
        this.run('INSERT OR REPLACE INTO facts VALUES (?, ?)', name, JSON.stringify(value));
      if (facts.secret) this.run('DELETE FROM sessions WHERE solver IS NULL');
      return acts.map((act) => ({ ...act, id: this.insert('acts', act) }));
    });
    Object.assign(this.facts, facts);
    this.acts.push(...logged);
    if (facts.secret) this.forgetSessions(undefined);
  }

  addSolver(name: string, password: string): Solver {
    const id = this.save(() => this.insert('solvers', { name, password }));
    return this.keepSolver({ id, name, password, entries: [] });
  }

  start(solver: Solver, at: number): void {
    this.save(() => this.run('UPDATE solvers SET started = ? WHERE id = ?', at, solver.id));
    solver.started = at;
  }

  /** In one write to the disk. Each may depend on those before it, so they are in memory early, and leave it on a failure. */
  addEntries(entries: Iterable<NewEntry>): void {
    const before = this.entries.length;
    try {
      this.save(() => {
        for (const entry of entries) this.keepEntry({ ...entry, id: this.insert('entries', entry) });
      });
    } catch (error) {
      for (const { solver } of this.entries.splice(before)) this.solvers.get(solver)?.entries.pop();
      throw error;
    }
  }

  /** Also logs the solver out everywhere. */
  setPassword(solver: Solver, password: string, act: NewAct): void {
    const id = this.save(() => {
      this.run('UPDATE solvers SET password = ? WHERE id = ?', password, solver.id);
      this.run('DELETE FROM sessions WHERE solver = ?', solver.id);
      return this.insert('acts', act);
    });
    solver.password = password;
    this.acts.push({ ...act, id });
    this.forgetSessions(solver.id);
  }

  addSession(session: Session): void {
    this.save(() => this.insert('sessions', session));
    this.sessions.set(session.digest, session);
  }

  removeSession(digest: string): void {
    this.save(() => this.run('DELETE FROM sessions WHERE digest = ?', digest));
    this.sessions.delete(digest);
  }

  copyTo(path: string): void {
    this.run('VACUUM INTO ?', path);
  }

  private forgetSessions(solver: number | undefined): void {
    for (const session of this.sessions.values()) if (session.solver === solver) this.sessions.delete(session.digest);
  }

  private keepSolver(solver: Solver): Solver {
    this.solvers.set(solver.id, solver);
    this.byName.set(folded(solver.name), solver);
    return solver;
  }

  private keepEntry(entry: Entry): void {
    this.entries.push(entry);
    this.solvers.get(entry.solver)?.entries.push(entry);
  }

  private rows<Row>(table: string): Row[] {
    const rows = this.database.prepare(`SELECT * FROM ${table} ORDER BY rowid`).all() as object[];
    return rows.map((row) => Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null)) as Row);
  }

  private run(statement: string, ...values: readonly unknown[]): number {
    return Number(this.database.prepare(statement).run(values).lastInsertRowid);
  }

  private insert(table: string, row: object): number {
    const fields = Object.entries(row).filter(([, value]) => value !== undefined);
    const names = fields.map(([name]) => name);
    const marks = fields.map(() => '?');
    return this.run(`INSERT INTO ${table} (${names}) VALUES (${marks})`, ...fields.map(([, value]) => value));
  }

  private save<Result>(work: () => Result): Result {
    try {
      return inTransaction(this.database, work);
    } catch (error) {
      throw new NotSaved(`the database cannot be written: ${messageOf(error)}`);
    }
  }
}
