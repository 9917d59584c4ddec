export { lazyRegistryOf as registryOf } from '../../../workshop/lazy-types.ts';
