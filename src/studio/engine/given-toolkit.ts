// What a setter's module is given. It has a file of its own so that the studio's build can load it on demand.
export * as toolkit from '../../workshop/toolkit.ts';
