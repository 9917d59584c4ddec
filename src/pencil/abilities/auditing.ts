import type { Solving } from '../../core/abilities.ts';
import { auditPuzzle } from '../audit/audit.ts';
import { solving } from './solving.ts';

/** Solving for a program that may have a setter's rules. A check of built-in types alone loads no audit. */
export const auditedSolving: Solving = { ...solving, audit: auditPuzzle };
