import type { Contest } from '../contest.ts';
import type { Material } from '../material.ts';

/** A contest, with all else that its server needs. */
export interface ServerContext extends Contest, Material {
  readonly identity: string;
  /** The texts of a setter's modules. */
  readonly modules: readonly string[];
  /** Whether one of them has a puzzle of the contest as its example, so that it cannot be sent before the start. */
  readonly areModulesSecret: boolean;
  /** The booklets and the pages' scripts and styles, by name. No request leads to the folder itself. */
  readonly files: ReadonlyMap<string, Buffer>;
  /** Whether it listens to this machine alone. */
  readonly isLocal: boolean;
  /** The contest's time, which every route must go by. The computer's own clock may have been set back. */
  now(): number;
  /** To the organiser's terminal. */
  tell(message: string): void;
}
