import type { Generating } from '../../../core/abilities.ts';
import type { Generator } from '../../../core/making.ts';
import { type AssemblyName, assemblyTypeOf } from '../define.ts';
import { eprGenerator } from '../epr/generator.ts';
import { foursquareGenerator } from '../foursquare/generator.ts';
import { jigsawGenerator } from '../jigsaw/generator.ts';
import { phaseGenerator } from '../phase/generator.ts';
import { blockGenerator } from '../some-assembly/generator.ts';

const GENERATORS: Record<AssemblyName, Generator> = {
  epr: eprGenerator,
  foursquare: foursquareGenerator,
  jigsaw: jigsawGenerator,
  phase: phaseGenerator,
  'some-assembly': blockGenerator,
};

export const generating: Generating = (type) => GENERATORS[assemblyTypeOf({ type }).name];
