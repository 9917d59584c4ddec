const shared = {
  setupFiles: ['test/support/seed.js'],
  maxWorkers: 2,
  execArgv: ['--import', './test/support/register.js'],
  server: { deps: { external: [/\/src\/.*\.ts$/] } },
  isolate: false,
  expect: { poll: { timeout: 30_000 } },
  testTimeout: 120_000,
  hookTimeout: 300_000,
};

export default {
  test: {
    projects: [
      { test: { ...shared, name: 'source', include: ['test/**/*.test.js'], exclude: ['test/package.test.js'] } },
      // Packing builds dist/ anew, so it waits for all that runs from there.
      { test: { ...shared, name: 'package', include: ['test/package.test.js'], sequence: { groupOrder: 1 } } },
    ],
  },
};
