export default {
  test: { include: ['test/**/*.test.js'], setupFiles: ['test/support/seed.js'], maxWorkers: 2, testTimeout: 120_000 },
};
