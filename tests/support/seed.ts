import fc from 'fast-check';

// The same cases on every run, so that a failure can be repeated. SEED tries others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
