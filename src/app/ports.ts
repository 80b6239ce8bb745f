/** Lasting storage. Either call may throw. */
export interface Store {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

export interface Speaker {
  /** `name` is a recipe of the theme's. `pitch` multiplies its frequencies. */
  play(name: string, pitch?: number): void;
}

export type HostMessage = { readonly type: 'ready' | 'quit' };

/** The page that embeds the game, if any. */
export interface Host {
  send(message: HostMessage): void;
}

export interface Ports {
  readonly speaker: Speaker;
  readonly host: Host;
  /** A seed for a round where the address fixes none. */
  newSeed(): number;
}
