import type { GameMessage } from './host/messages';

/** Lasting storage. Either call may throw. */
export interface Store {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  /** It only stands in until a host or a portal has sent the save. */
  readonly isAwaited?: boolean;
}

export interface Speaker {
  /** `name` is a recipe of the theme's. `pitch` multiplies its frequencies. */
  play(name: string, pitch?: number): void;
}

/** The page that embeds the game, if any. */
export interface Host {
  send(message: GameMessage): void;
  /** Hands over each message that is meant for us, unchecked, starting with those that came early. */
  listen(listener: (data: Readonly<Record<string, unknown>>) => void): void;
  /** Makes the keys come to the game. */
  takeFocus(): void;
}

/** A game portal, through its SDK. Any call may throw, and any promise may stay open for ever. */
export interface Portal {
  loadingFinished(): void;
  gameplayStart(): void;
  gameplayStop(): void;
  /** Settles when the break is over. `onStart` runs only if there is an ad. */
  showAd(onStart: () => void): Promise<void>;
  celebrate?(): void;
  /** Tells whether the portal wants silence, at once and after each change. */
  watchMute?(listener: (isMuted: boolean) => void): void;
  /** Where the portal wants saves to go. */
  readonly store?: Store;
  /** For a portal that notices by itself when the player leaves. */
  readonly ignoresLostFocus?: boolean;
}

/** The server that the page came from. */
export interface Site {
  /** Whether it has another version than the one that is running. False where it cannot be reached. */
  hasNewVersion(): Promise<boolean>;
  /** `address` holds parameters that count for the next start alone. */
  reload(address: string): void;
  /** What the last page passed to `reload`, if that is how this one started. */
  readonly resumedAddress?: string;
}

export interface Ports {
  readonly site: Site;
  readonly speaker: Speaker;
  readonly host: Host;
  /** Lets the pad in use feel a sound, if the theme has a rumble for it. */
  rumble(sound: string): void;
  /** A seed for a round where the address fixes none. */
  newSeed(): number;
}
