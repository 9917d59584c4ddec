// The worker for all that searches. It is loaded when it is first needed.
import { helping } from './helping.ts';
import { judging } from './judging.ts';
import { making } from './making.ts';
import { ruleListing } from './rule-list.ts';
import { serve } from './serve.ts';
import type { Workbench } from './workbench.ts';

const services = (bench: Workbench, report: (progress: unknown) => void) => ({
  ...judging(bench),
  ...helping(bench),
  ...ruleListing(bench),
  ...making(bench, report),
});

export type SolverServices = ReturnType<typeof services>;

serve(services);
