import type { Drawing, Editing, Keying, Playing } from '../../../core/abilities.ts';
import { byFamily } from './by-family.ts';

export const drawingOf = byFamily<Drawing>({
  pencil: async () => (await import('../../../pencil/abilities/drawing.ts')).drawing,
  walk: async () => (await import('../../../mazes/walk/abilities/drawing.ts')).drawing,
  assembly: async () => (await import('../../../mazes/assembly/abilities/drawing.ts')).drawing,
  fractal: async () => (await import('../../../mazes/fractal/abilities/drawing.ts')).drawing,
  wall: async () => (await import('../../../mazes/wall/abilities/drawing.ts')).drawing,
});

export const editingOf = byFamily<Editing>({
  pencil: async () => (await import('../../../pencil/abilities/editing.ts')).editing,
  walk: async () => (await import('../../../mazes/walk/abilities/editing.ts')).editing,
  assembly: async () => (await import('../../../mazes/assembly/abilities/editing.ts')).editing,
  fractal: async () => (await import('../../../mazes/fractal/abilities/editing.ts')).editing,
  wall: async () => (await import('../../../mazes/wall/abilities/editing.ts')).editing,
});

export const keyingOf = byFamily<Keying>({
  pencil: async () => (await import('../../../pencil/abilities/keying.ts')).keying,
  walk: async () => (await import('../../../mazes/walk/abilities/keying.ts')).keying,
  assembly: async () => (await import('../../../mazes/assembly/abilities/keying.ts')).keying,
  fractal: async () => (await import('../../../mazes/fractal/abilities/keying.ts')).keying,
  wall: async () => (await import('../../../mazes/wall/abilities/keying.ts')).keying,
});

export const playingOf = byFamily<Playing>({
  pencil: async () => (await import('../../../pencil/abilities/playing.ts')).playing,
  walk: async () => (await import('../../../mazes/walk/abilities/playing.ts')).playing,
  assembly: async () => (await import('../../../mazes/assembly/abilities/playing.ts')).playing,
  fractal: async () => (await import('../../../mazes/fractal/abilities/playing.ts')).playing,
  wall: async () => (await import('../../../mazes/wall/abilities/playing.ts')).playing,
});
