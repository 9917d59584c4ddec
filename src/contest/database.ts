// Opens a contest's SQLite file, and brings its schema up to date.
import { closeSync, existsSync, openSync, readSync } from 'node:fs';
import { createRequire } from 'node:module';
import type Libsql from 'libsql';
import { InputError, messageOf } from '../base/errors.ts';

export type Database = Libsql.Database;

const BUSY_SECONDS = 5;
const VERSION_OFFSET = 60;

/** Step n leads from version n to version n + 1. One that has been released is never changed, and a step only adds. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);
   CREATE TABLE solvers (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, password TEXT NOT NULL, started INTEGER);
   CREATE TABLE sessions (digest TEXT PRIMARY KEY, solver INTEGER REFERENCES solvers, expires INTEGER NOT NULL);
   CREATE TABLE entries (
     id INTEGER PRIMARY KEY, at INTEGER NOT NULL, solver INTEGER NOT NULL REFERENCES solvers,
     puzzle TEXT NOT NULL, key TEXT NOT NULL, request TEXT);
   CREATE TABLE acts (
     id INTEGER PRIMARY KEY, at INTEGER NOT NULL, kind TEXT NOT NULL, words TEXT NOT NULL,
     solver INTEGER REFERENCES solvers, puzzle TEXT, entry INTEGER REFERENCES entries, minutes REAL, request TEXT);`,
  'ALTER TABLE acts ADD COLUMN act INTEGER REFERENCES acts',
];

/** libsql is an optional dependency, since it has no build for some platforms. */
function loadLibsql(): typeof Libsql {
  try {
    return createRequire(import.meta.url)('libsql');
  } catch {
    throw new InputError(
      `a contest keeps its entries with the package libsql, which is not installed for ${process.platform} on ${process.arch}. ` +
        'Install Mazewright again without --omit=optional, or hold the contest on 64-bit Linux, macOS or Windows',
    );
  }
}

/** libsql's own helper hides the cause when SQLite has rolled back by itself, as it does on a full disk. */
export function inTransaction<Result>(database: Database, work: () => Result): Result {
  database.exec('BEGIN');
  try {
    const result = work();
    database.exec('COMMIT');
    return result;
  } finally {
    if (database.inTransaction) database.exec('ROLLBACK');
  }
}

/** Read without SQLite, which may write to a file that it merely opens. */
function versionInHeader(path: string): number {
  if (!existsSync(path)) return 0;
  const header = Buffer.alloc(VERSION_OFFSET + 4);
  const file = openSync(path, 'r');
  readSync(file, header, 0, header.length, 0);
  closeSync(file);
  return header.toString('latin1').startsWith('SQLite') ? header.readUInt32BE(VERSION_OFFSET) : 0;
}

/** Only the server may migrate; a reader takes the file as it is, in which an older schema only lacks columns. */
export function openDatabase(path: string, use: 'read' | 'write', migrations = MIGRATIONS): Database {
  const known = (version: number): number => {
    if (version <= migrations.length) return version;
    throw new Error(
      `it has schema version ${version}, and this Mazewright knows only up to ${migrations.length}; use a newer one`,
    );
  };
  const Sqlite = loadLibsql();
  try {
    known(versionInHeader(path));
    // It holds the keys and the password hashes, so other users of the machine may not read it.
    if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
    const database = new Sqlite(path);
    database.exec(`PRAGMA busy_timeout = ${1000 * BUSY_SECONDS}`);
    const [[stated]] = database.prepare('PRAGMA user_version').raw().all() as number[][];
    const version = known(stated);
    if (use === 'read') return database;
    // FULL makes each commit wait for the disk, so that a power cut loses nothing either.
    database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON');
    if (version === migrations.length) return database;
    inTransaction(database, () =>
      database.exec(`${migrations.slice(version).join(';')}; PRAGMA user_version = ${migrations.length}`),
    );
    settle(database);
    return database;
  } catch (error) {
    throw new InputError(`${path}: ${messageOf(error)}`);
  }
}

/** Moves everything from the write-ahead log into the one file. */
export function settle(database: Database): void {
  database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
}

/** Keeps a second server out. The system lets go of the lock when the process ends, however that happens. */
export function takeLock(path: string): Database {
  const Sqlite = loadLibsql();
  try {
    const lock = new Sqlite(path);
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    const isHeld = /locked/.test(messageOf(error));
    throw new InputError(isHeld ? 'another server is running this contest already' : `${path}: ${messageOf(error)}`);
  }
}
