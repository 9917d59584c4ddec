import { SolidView } from './view.ts';

Object.assign(self, { mazewright: { ...Reflect.get(self, 'mazewright'), solid: SolidView } });
