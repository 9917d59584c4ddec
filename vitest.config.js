export default {
  test: {
    include: ['test/**/*.test.js'],
    setupFiles: ['test/support/seed.js'],
    env: {
      // The command remembers the audits of modules there.
      XDG_CACHE_HOME: `${process.cwd()}/node_modules/.cache`,
      // Each process of Node would read these as it starts, and only npm needs them.
      NODE_EXTRA_CA_CERTS: '',
      CERTS_FOR_NPM: process.env.NODE_EXTRA_CA_CERTS ?? '',
    },
    maxWorkers: 2,
    isolate: false,
    // Node itself loads the source and the build. The solver's many short-lived objects want a large nursery.
    execArgv: ['--max-semi-space-size=64', '--import', './test/support/register.js'],
    server: { deps: { external: [/\/src\/.*\.ts$/, /\/dist\/.*\.js$/] } },
    expect: { poll: { timeout: 30_000 } },
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
};
