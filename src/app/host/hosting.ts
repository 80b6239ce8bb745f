import { signal } from '@preact/signals';
import type { Pack } from '../../domain/core/pack';
import type { Leaderboard } from './messages';

/** What a share link leads to: one share code under its kind, or a `daily` date with perhaps its `game`. */
export type ShareTarget = Readonly<Record<string, string>>;

export interface HostWishes {
  /** The player's name, wherever they have not typed one of their own. */
  readonly name?: string;
  /** In place of a link to the game's own address. A portal's SDK may take its time over it. */
  readonly linkTo?: (target: ShareTarget) => string | Promise<string>;
  /** A share code with more characters is offered without a link. */
  readonly longestLinked?: number;
  /** Features and modes. */
  readonly hide?: readonly string[];
  /** How many badges can be earned, where that is not all of them. */
  readonly badgeTotal?: number;
  readonly title?: string;
  /** A `data:` address. */
  readonly logo?: string;
  /** For the round that ended last. */
  readonly leaderboard?: Leaderboard;
  readonly pack?: Pack;
  readonly keepsSave?: boolean;
}

/** How the page or the portal around the game wants it to be. The screens read it here, whoever has asked. */
export class Hosting {
  private readonly all = signal<HostWishes>({});

  get wishes(): HostWishes {
    return this.all.value;
  }

  set(change: HostWishes): void {
    this.all.value = { ...this.all.peek(), ...change };
  }

  /** `name` is a `Feature`, or the id of a mode. A portal's edition can also hide `files`, `names`, `mute` and a badge. */
  shows(name: string): boolean {
    return !this.wishes.hide?.includes(name);
  }
}
