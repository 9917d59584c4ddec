import { onDemand } from '../../../base/on-demand.ts';

const forMazes = onDemand<object>(() => import('../../../workshop/maze-toolkit.ts'));
const whole = onDemand<object>(() => import('../../../workshop/toolkit.ts'));

const memberOf = (name: string | symbol): unknown => Reflect.get(name in forMazes() ? forMazes() : whole(), name);

export const toolkit: object = new Proxy(
  {},
  {
    get: (_, name) => memberOf(name),
    has: (_, name) => memberOf(name) !== undefined,
    ownKeys: () => Object.keys(whole()),
    getOwnPropertyDescriptor: (_, name) =>
      name in whole() ? { value: memberOf(name), enumerable: true, configurable: true } : undefined,
  },
);
