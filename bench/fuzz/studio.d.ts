interface Subject {
  readonly text: string;
  readonly goal: number;
}

export function parseBackup(
  text: string,
): { text: string; progress: Record<string, { text: string; present: unknown }> }[];

export class Workbench {
  constructor(types: readonly never[]);
}

export function playing(bench: Workbench): {
  resume(subject: Subject, progress: { text: string; position: unknown }): { position: unknown } | undefined;
  play(subject: Subject, position: unknown, act: undefined, showing: object): unknown;
};
