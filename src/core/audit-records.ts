// Which of a setter's types have passed the trials that depend on no puzzle.

/** A subject is the full name of a type, with the keys that its rules read. */
export interface AuditRecord {
  has(subject: string): boolean;
  add(subject: string): void;
}

/** By a type or a rule. */
const RECORDS = new WeakMap<object, AuditRecord>();

/** Gives the rules of a setter's modules a record that outlasts the process. */
export function keepAuditsIn(record: AuditRecord, rules: readonly object[]): void {
  for (const rule of rules) RECORDS.set(rule, record);
}

/** The record that all of a type's own rules share, or else one that lasts as long as the type. */
export function auditRecordOf(type: object, ownRules: readonly object[]): AuditRecord {
  const [shared, ...others] = new Set(ownRules.map((rule) => RECORDS.get(rule)));
  if (shared && others.length === 0) return shared;
  const record = RECORDS.get(type) ?? new Set<string>();
  RECORDS.set(type, record);
  return record;
}
