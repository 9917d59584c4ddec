import type { ComponentChildren } from 'preact';
import type { PlayScreen } from '../../engine/playing.ts';
import type { Engines } from '../worker-client.ts';

export type Finished = Required<PlayScreen>['finished'];

export interface PlayerProps {
  readonly engines: Engines;
  readonly text: string;
  /** What its progress is stored under. Without it, none is. */
  readonly id?: string;
  /** Without help there is no hint and no solver, and only the main goal. */
  readonly hasHelp: boolean;
  /** False where the page has the title already. */
  readonly hasHeading?: boolean;
  /** Neither shows an answer key nor hands one on. */
  readonly isKeyless?: boolean;
  /** False where the page says how to enter the answer. */
  readonly tellsKey?: boolean;
  onFinish?(finished: Finished): void;
  readonly children?: ComponentChildren;
}
