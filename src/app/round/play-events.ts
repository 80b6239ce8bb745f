import { signal } from '@preact/signals';
import type { RoundName, RoundResult } from '../host/messages';

/** What each game's rules report, by the game's id. A game adds its line with `declare module`. */
// biome-ignore lint/suspicious/noEmptyInterface: the games fill it
export interface RulesEvents {}

export type Happening =
  | { readonly type: 'started' }
  | { readonly type: 'scored'; readonly score: number }
  | ({ readonly type: 'ended' } & Omit<RoundResult, keyof RoundName>)
  | { readonly type: 'record-broken' }
  | { [Game in keyof RulesEvents]: { readonly type: Game; readonly event: RulesEvents[Game] } }[keyof RulesEvents];

export type PlayEvent = Happening & { readonly round: RoundName };

interface Listener {
  readonly hear: (event: PlayEvent) => void;
  readonly wantsPractice: boolean;
}

/** What real play did. Replays and the menu's backdrop never get here, and Practice only reaches those who ask for it. */
export class PlayEvents {
  /** The ids of the badges earned on this visit, in order. They stand apart, since some are earned outside any round. */
  readonly badges = signal<readonly string[]>([]);
  private listeners: readonly Listener[] = [];
  private readonly early: PlayEvent[] = [];
  private readonly stopKeeping = this.listen((event) => this.early.push(event));

  /** For the one listener that loads late and must miss nothing. It first hears all that has happened so far. */
  listenFromStart(hear: Listener['hear']): void {
    this.stopKeeping();
    this.early.splice(0).forEach(hear);
    this.listen(hear);
  }

  /** Returns the way to stop. */
  listen(hear: Listener['hear'], { wantsPractice = false } = {}): () => void {
    const listener = { hear, wantsPractice };
    this.listeners = [...this.listeners, listener];
    return () => {
      this.listeners = this.listeners.filter((other) => other !== listener);
    };
  }

  publish(event: PlayEvent, isPractice: boolean): void {
    for (const { hear, wantsPractice } of this.listeners) if (wantsPractice || !isPractice) hear(event);
  }
}
