import { computed, signal } from '@preact/signals';
import type { Site } from '../ports';

export interface LoadRequest<T> {
  load(): Promise<T>;
  onLoaded?(value: T): void;
  /** The player has given up on it. */
  onCancel?(): void;
  /** The player can do nothing until it is there, and is shown progress. */
  readonly isBlocking?: boolean;
  /** Address parameters that lead to the same place, should the page have to be reloaded on the way. */
  readonly address?: string;
}

interface Task {
  readonly request: LoadRequest<unknown>;
  /** `outdated`: the server has a new version, and so no longer has our files. */
  readonly state: 'loading' | 'failed' | 'outdated';
}

/** Keeps track of what the player is waiting for, so that the screen can show progress, and a failure can be retried. */
export class Loader {
  private readonly tasks = signal<readonly Task[]>([]);
  readonly state = computed(() => {
    const tasks = this.tasks.value;
    const trouble = tasks.find(({ state }) => state !== 'loading');
    return trouble?.state ?? (tasks.some(({ request }) => request.isBlocking) ? 'loading' : 'idle');
  });

  constructor(
    private readonly site: Site,
    /** Whether a reload would cost the player something. */
    readonly hasUnsavedPlay: () => boolean,
  ) {}

  /** Returns the way to withdraw the request. */
  request<T>(request: LoadRequest<T>): () => void {
    void this.run(request);
    return () => this.remove(request);
  }

  retry(): void {
    for (const { request, state } of this.tasks.peek()) if (state !== 'loading') void this.run(request);
  }

  /** Gives up what has failed, and what the player is waiting for. */
  cancel(): void {
    for (const { request, state } of this.tasks.peek()) {
      if (state === 'loading' && !request.isBlocking) continue;
      this.remove(request);
      request.onCancel?.();
    }
  }

  reload(): void {
    this.site.reload(this.tasks.peek().find(({ request }) => request.address)?.request.address ?? '');
  }

  private async run<T>(request: LoadRequest<T>): Promise<void> {
    this.put({ request, state: 'loading' });
    let value: T;
    try {
      value = await request.load();
    } catch (error) {
      console.warn(error);
      return this.fail(request, await this.site.hasNewVersion());
    }
    if (!this.has(request)) return;
    this.remove(request);
    request.onLoaded?.(value);
  }

  private fail(request: LoadRequest<unknown>, isOutdated: boolean): void {
    if (!this.has(request)) return;
    // Only once, since a cache on the way may bring the old version back.
    if (isOutdated && !this.hasUnsavedPlay() && this.site.resumedAddress === undefined) this.reload();
    else this.put({ request, state: isOutdated ? 'outdated' : 'failed' });
  }

  private has(request: LoadRequest<unknown>): boolean {
    return this.tasks.peek().some((task) => task.request === request);
  }

  private put(task: Task): void {
    this.tasks.value = [...this.tasks.peek().filter(({ request }) => request !== task.request), task];
  }

  private remove(request: LoadRequest<unknown>): void {
    if (this.has(request)) this.tasks.value = this.tasks.peek().filter((task) => task.request !== request);
  }
}
