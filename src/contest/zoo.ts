// The Puzzle Zoo: twenty puzzles of twelve types, worth 1,000 points.
import type { Registry } from '../core/registry.ts';
import { numbered } from './folder.ts';
import { type Commission, practiceOf } from './making.ts';

const AGES = {
  baby: { size: '7x7', difficulty: 'easy' },
  adult: { size: '10x10', difficulty: 'hard' },
} as const;

const SECTIONS: Readonly<Record<string, Record<string, { baby?: number; adult: number }>>> = {
  Aliens: {
    'castle-wall': { baby: 30, adult: 60 },
    'out-of-sight': { baby: 25, adult: 60 },
    'international-borders': { baby: 30, adult: 60 },
    'double-back': { baby: 30, adult: 60 },
  },
  Mutants: {
    'akari-ex': { baby: 30, adult: 65 },
    'line-nurikabe': { baby: 30, adult: 60 },
    'liar-slitherlink': { baby: 40, adult: 70 },
    'nonconsecutive-fillomino': { baby: 35, adult: 85 },
  },
  Hybrids: {
    'castle-wall-masyu': { adult: 50 },
    'yajilin-akari': { adult: 55 },
    'nurikabe-fillomino': { adult: 60 },
    'double-back-country-road': { adult: 65 },
  },
};

/** The contest's puzzles in order, and then a practice puzzle of each type. */
export function zooCommissions(registry: Registry): Commission[] {
  const pens = Object.entries(SECTIONS).flatMap(([section, types]) =>
    Object.entries(types).map(([name, worth]) => ({ section, type: registry.require(name), worth })),
  );
  const specimens = pens.flatMap((pen) => Object.entries(pen.worth).map(([age, points]) => ({ ...pen, age, points })));
  return [
    ...specimens.map(({ section, type, age, points }, index) => ({
      path: numbered(`${type.name}-${age}`, index, specimens.length),
      typeName: type.name,
      order: AGES[age as keyof typeof AGES],
      keys: { title: `${type.title} (${age})`, section, points: String(points) },
      needsStrongKey: true,
    })),
    ...pens.map(({ type }) => practiceOf(type)),
  ];
}
