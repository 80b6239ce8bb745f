import { computed } from '@preact/signals';
import type { Notices } from './feedback/notices';
import { Sound } from './feedback/sound';
import { Inbox } from './files/inbox';
import { Hosting } from './host/hosting';
import { Bindings } from './input/bindings';
import { Input } from './input/input';
import { Loader } from './loading/loader';
import type { Choice, GameOffer } from './navigation/choice';
import { Navigation, type Routes } from './navigation/navigation';
import { Selection } from './navigation/selection';
import type { Frames, Ports } from './ports';
import { CurrentRound } from './round/current-round';
import { Pauses } from './round/pauses';
import { PlayEvents } from './round/play-events';
import { Seeds } from './round/seeds';
import type { Saves } from './saves/saves';
import type { Preferences } from './settings/preferences';

/** The parts that outlast a screen. It has no behaviour of its own: code that needs only some takes only those. */
export interface App {
  readonly saves: Saves;
  readonly preferences: Preferences;
  readonly notices: Notices;
  readonly sound: Sound;
  readonly input: Input;
  readonly frames: Frames;
  readonly pauses: Pauses;
  readonly selection: Selection;
  readonly navigation: Navigation;
  readonly round: CurrentRound;
  readonly events: PlayEvents;
  readonly seeds: Seeds;
  readonly inbox: Inbox;
  readonly loader: Loader;
  readonly hosting: Hosting;
}

/** Saves, preferences and notices are made first, since reading the address needs them. */
export interface AppOptions extends Pick<App, 'saves' | 'preferences' | 'notices'> {
  readonly ports: Ports;
  readonly games: readonly GameOffer[];
  readonly routes: Routes;
  readonly choice: Choice;
  readonly seed?: number;
}

export function createApp({ saves, preferences, notices, ports, games, routes, choice, seed }: AppOptions): App {
  const pauses = new Pauses();
  const hosting = new Hosting();
  const input = new Input(() => pauses.has('ad') || pauses.has('before-ad') || pauses.has('out-of-view'));
  const events = new PlayEvents();
  const round = new CurrentRound(pauses, input, events);
  const sound = new Sound(ports, preferences, pauses);
  const seeds = new Seeds(seed, ports.newSeed);
  const selection = new Selection(choice, games, saves, preferences);
  const loader = new Loader(ports.site, () => round.status.peek() === 'playing' || !saves.isStored);
  const navigation = new Navigation({ routes, selection, loader, pauses, seeds, saves, host: ports.host });

  computed(() => preferences.settings.bindings).subscribe((rebound) => {
    input.bindings.value = new Bindings(rebound);
  });
  // The keys that work on every screen. Any later listener is asked first.
  input.listen(({ action }) => {
    if (action === 'quit' && hosting.shows('quit')) navigation.askToQuit();
    else if (action === 'mute' && hosting.shows('mute')) sound.toggleMute();
    else if (action === 'pause' && round.isUnderWay.value) round.pause('player');
    else return false;
    return true;
  });

  const inbox = new Inbox(round);
  return {
    saves,
    preferences,
    notices,
    sound,
    input,
    frames: ports.frames,
    pauses,
    selection,
    navigation,
    round,
    events,
    seeds,
    inbox,
    loader,
    hosting,
  };
}
