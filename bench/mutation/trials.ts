// Hands each change to the runner, and starts a new runner whenever a change brings one down.
import { type ChildProcess, fork } from 'node:child_process';
import type { Outcome, TestFacts, Trial } from './runner';

/** A test that takes this much longer than it did unchanged has hung. It is generous, so that a busy machine kills no change. */
const HANG = { factor: 5, spareMs: 2000 };

export class Trials {
  private runner?: ChildProcess;
  /** The quickest first, until one fails: that one moves to the front, as it is likely to notice the next number too. */
  private tests: readonly TestFacts[] = [];

  constructor(private readonly bundle: string) {}

  /** Runs all tests with nothing changed. Call it first. */
  async survey(): Promise<void> {
    const tests = await this.ask<TestFacts[]>('survey');
    if (!tests?.length) throw new Error('The tests do not pass even with nothing changed.');
    this.tests = tests.toSorted((a, b) => a.ms - b.ms);
  }

  async fateOf(id: number, value: number): Promise<'killed' | 'survived' | 'never read'> {
    const plan = this.tests
      .filter(({ reads }) => reads.includes(id))
      .map(({ index, ms }) => ({ index, limitMs: Math.ceil(ms * HANG.factor + HANG.spareMs) }));
    if (plan.length === 0) return 'never read';
    const outcome = await this.ask<Outcome>({ id, value, plan });
    const hasFailed = ({ index }: TestFacts): number => Number(index === outcome?.failed);
    this.tests = this.tests.toSorted((a, b) => hasFailed(b) - hasFailed(a));
    return outcome?.passes ? 'survived' : 'killed';
  }

  stop(): void {
    this.runner?.kill();
  }

  /** Undefined if the runner dies. Only the survey's complaints are shown. */
  private ask<Answer>(message: Trial | 'survey'): Promise<Answer | undefined> {
    this.runner ??= fork(new URL('./runner.ts', import.meta.url), [this.bundle], {
      execArgv: [...process.execArgv, '--max-old-space-size=512'],
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    const { runner } = this;
    return new Promise((resolve) => {
      runner.stderr.removeAllListeners('data').on('data', (text) => message === 'survey' && process.stderr.write(text));
      runner.removeAllListeners('message').once('message', (answer) => resolve(answer as Answer));
      runner.removeAllListeners('exit').once('exit', () => {
        this.runner = undefined;
        resolve(undefined);
      });
      runner.send(message);
    });
  }
}
