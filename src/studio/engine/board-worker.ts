// The worker that every page has. It imports no ability that searches, and so stays small.
import { editing } from './editing.ts';
import { opening } from './opening.ts';
import { playing } from './playing.ts';
import { serve } from './serve.ts';
import type { Workbench } from './workbench.ts';

const services = (bench: Workbench) => ({ ...playing(bench), ...editing(bench), ...opening(bench) });

export type BoardServices = ReturnType<typeof services>;

serve(services);
