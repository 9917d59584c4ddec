// The worker's side: it answers each request with a method of its services.
import { setControls } from '../../base/controls.ts';
import { InputError, messageOf } from '../../base/errors.ts';
import { loadingOnDemand } from '../../base/on-demand.ts';
import { STUDIO_CONTROLS } from './controls.ts';
import { Workbench } from './workbench.ts';

export interface Problem {
  readonly message: string;
  readonly line?: number;
  readonly column?: number;
}

/** The first request has the setter's modules. */
export type Request =
  { readonly modules: readonly string[] } | { readonly name: string; readonly values: readonly unknown[] };

/** Requests are answered in order. Any number of reports, and of calls for a chunk, may come before each answer. */
export type Reply =
  | { readonly result: unknown }
  | { readonly problem: Problem }
  | { readonly progress: unknown }
  | { readonly needs: string };

/** Says where in a setter's module an error was thrown, if it was in one. */
function blameFor(error: unknown): string {
  if (!(error instanceof Error) || error instanceof InputError) return '';
  const [, module, line] = /rules-(\d+)\.mjs:(\d+)/.exec(error.stack ?? '') ?? [];
  return module ? `your rules failed at line ${line} of module ${module}: ` : blameFor(error.cause);
}

export const problemOf = (error: unknown): Problem => ({
  message: blameFor(error) + messageOf(error),
  ...(error instanceof InputError && { line: error.line, column: error.column }),
});

export function serve(servicesOf: (bench: Workbench, report: (progress: unknown) => void) => object): void {
  setControls(STUDIO_CONTROLS);
  const reply = (message: Reply): void => self.postMessage(message);
  let modules: readonly string[] = [];
  let services: object | undefined;
  self.onmessage = async ({ data }: MessageEvent<Request>) => {
    if ('modules' in data) {
      modules = data.modules;
      return;
    }
    try {
      services ??= servicesOf(await Workbench.open(modules), (progress) => reply({ progress }));
      const method = Reflect.get(services, data.name);
      reply({ result: await loadingOnDemand(() => method(...data.values)) });
    } catch (error) {
      reply({ problem: problemOf(error) });
    }
  };
}
