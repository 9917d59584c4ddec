import fc from 'fast-check';

// SEED=7 RUNS=20 tries other inputs, and twenty times as many.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
