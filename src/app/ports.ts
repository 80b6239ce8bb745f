import type { ShareTarget } from './host/hosting';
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

/** A portal's storage that takes its time. The game must have started on `AWAITED_STORE`. */
export interface Cloud {
  /** Empty for a new player. */
  load(): Promise<string>;
  save(text: string): Promise<void>;
}

/** The most that a portal keeps for one player. */
export interface SaveCap {
  readonly megabytes: number;
  fits(text: string): boolean;
}

/** A game portal, through its SDK. Any call may throw, and any promise may stay open for ever. */
export interface Portal {
  loadingFinished(): void;
  gameplayStart?(): void;
  gameplayStop?(): void;
  /** Settles when the break is over. `onStart` runs only if there is an ad. */
  showAd(onStart: () => void): Promise<void>;
  /** It runs `onStart` for every ad, so the music can play on until then. */
  readonly announcesAds?: boolean;
  celebrate?(): void;
  /** Tells whether the portal wants silence, at once and after each change. */
  watchMute?(listener: (isMuted: boolean) => void): void;
  /** Tells when the portal wants everything to stand still, and when to go on. */
  watchHalt?(listener: (isHalted: boolean) => void): void;
  /** The player's best, where higher is better. */
  sendScore?(score: number): Promise<void>;
  /** A tag such as `pt-BR`. */
  language(): Promise<string | undefined>;
  readonly links?: {
    /** A link to the game's page on the portal. */
    make(target: ShareTarget): Promise<string>;
    /** A value of the link that has led the player here. */
    read(name: string): string | null | undefined;
  };
  /** Where the portal wants saves to go: one of these two. Otherwise `saveCap` is what it copies from the browser. */
  readonly store?: Store;
  readonly cloud?: Cloud;
  readonly saveCap: SaveCap;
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

/** Both times are in milliseconds, on a clock that stands still while the loop sleeps. */
export type FrameTask = (timeMs: number, elapsedMs: number) => void;

/** The frame loop, which slows down or sleeps unless it is woken. */
export interface Frames {
  readonly timeMs: number;
  /** Whether it has slowed down, since nothing has woken it for a while. */
  readonly isIdle: boolean;
  /** Runs a task on every frame. Returns the way to stop. */
  add(task: FrameTask): () => void;
  /** Asks for the next frame, and for the full rate for a moment. Whatever moves by itself calls it on every frame. */
  readonly wake: () => void;
}

export interface Ports {
  readonly frames: Frames;
  readonly site: Site;
  readonly speaker: Speaker;
  readonly host: Host;
  /** Lets the pad in use feel a sound, if the theme has a rumble for it. */
  rumble(sound: string): void;
  /** A seed for a round where the address fixes none. */
  newSeed(): number;
}
