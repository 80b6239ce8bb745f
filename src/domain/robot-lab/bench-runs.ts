import * as v from 'valibot';
import { type Codec, converted, text } from '../core/codec';
import type { BenchCommand } from './bench-round';

// The format of an unfinished round on the bench: JSON, in which names are permanent ids.

export interface BenchRun {
  readonly seed: number;
  readonly commands: readonly BenchCommand[];
}

const Stored = v.object({
  seed: v.number(),
  commands: v.array(
    v.variant('type', [
      v.object({
        type: v.literal('instruct'),
        robot: v.picklist(['r2d2', 'c3po', 'nexus6']),
        action: v.picklist(['power', 'think', 'speak']),
      }),
      v.object({ type: v.literal('load'), belt: v.pipe(v.array(v.number()), v.maxLength(12)) }),
      v.object({ type: v.picklist(['shuffle', 'toggle-magic-value']) }),
    ]),
  ),
});

export const BENCH_V1: Codec<BenchRun> = converted(
  text(512 * 1024),
  (run: BenchRun) => JSON.stringify(run),
  (json) => v.parse(Stored, JSON.parse(json)),
);
