import { batch } from '@preact/signals';
import type { Pack } from '../../domain/core/pack';
import type { App } from '../app';
import type { GameOffer } from '../navigation/choice';
import type { Host } from '../ports';
import { beginBreak, betweenRounds, endBreak } from './breaks';
import type { ColorReader } from './configure-fields';
import { avoidHiddenModes } from './hiding';
import { reportTo } from './host-reports';
import { linkSaves } from './host-saves';
import type { Brand, Configuration, RoundRequest } from './messages';
import { isUntouched, noteOpening, type Opening } from './opening';
import { type Order, readMessage } from './read-message';
import { linkOnPage } from './share-link';

/** What takes a browser or a screen. */
export interface LinkNeeds {
  readonly games: readonly GameOffer[];
  readonly opening?: Opening;
  readonly readColor: ColorReader;
  /** In place of any earlier ones. */
  showColors(colors: Brand['colors']): void;
  saySaveIsLate(): void;
}

/** Gives the pack, or why it cannot be used. */
async function openPack(source: unknown): Promise<Pack | string> {
  const reader = await import('./read-pack').catch(() => undefined);
  return reader?.readPack(source) ?? 'pack was not read, since a part of the game failed to load. Send it again.';
}

/** Lets the page around the game steer it, and tells that page what happens. Call it once the game can be played. */
export function linkHost(app: App, host: Host, needs: LinkNeeds): void {
  const { pauses, selection, navigation, hosting } = app;
  let { opening } = needs;
  let hasBreaks = false;
  let hasEnded = false;
  const load = linkSaves(app, host, {
    onFirstSave: () => opening && isUntouched(app, opening) && opening.openAgain(),
    onLate: needs.saySaveIsLate,
  });

  function open({ game: id, mode, difficulty, level, seed, daily }: RoundRequest): void {
    const game = selection.gameNamed(id);
    if (!game) return;
    const first = selection.firstChoiceIn(game, mode, difficulty);
    selection.replace({ ...first, level: level ?? first.level });
    app.seeds.fromHost = seed;
    if (daily) navigation.playDaily(game, daily);
    else navigation.play();
  }

  function start(request: RoundRequest): void {
    batch(() => {
      pauses.remove('host', 'quit-question');
      app.inbox.clear();
      open(request);
    });
    opening = noteOpening(app, () => batch(() => open(request)));
  }

  function configure({ player, shareUrl, breaks, hide, brand, pack }: Configuration): void {
    if (pack === null) hosting.set({ pack: undefined });
    if (player !== undefined) hosting.set({ name: player?.name });
    if (shareUrl !== undefined)
      hosting.set({ linkTo: shareUrl ? (target) => linkOnPage(shareUrl, target) : undefined });
    if (hide !== undefined) hosting.set({ hide: hide ?? undefined });
    if (brand !== undefined) {
      hosting.set({ title: brand?.title, logo: brand?.logo });
      needs.showColors(brand?.colors);
    }
    if (hasBreaks && breaks === false) endBreak(app, host);
    hasBreaks = breaks ?? hasBreaks;
  }

  function resume(): void {
    if (!pauses.any.value) return;
    // The click on the page's own button took the focus, and a round must not run without its keys.
    host.takeFocus();
    if (pauses.has('host')) pauses.remove('host', 'lost-focus');
    else navigation.resume();
  }

  /** Returns why it cannot, if so. */
  function obey(message: Order): string | undefined {
    switch (message.type) {
      case 'connect':
        host.send({ type: 'ready' });
        break;
      case 'start':
        start(message);
        break;
      case 'pause':
        pauses.add('host');
        break;
      case 'resume':
        resume();
        break;
      case 'mute':
        app.preferences.setForVisit({ muted: message.muted });
        break;
      case 'gamepad':
        app.input.padsNeedFocus = message.when === 'focused';
        break;
      case 'configure':
        batch(() => configure(message));
        break;
      case 'load':
        return load(message);
      case 'continue':
        if (hasBreaks) endBreak(app, host);
        break;
      case 'leaderboard':
        if (!hasEnded) return 'leaderboard: rows are shown on a result, and no round has ended yet.';
        hosting.set({ leaderboard: message });
    }
    return undefined;
  }

  app.events.listen(
    ({ type }) => {
      hasEnded ||= type === 'ended';
      if (type === 'ended') hosting.set({ leaderboard: undefined });
    },
    { wantsPractice: true },
  );
  betweenRounds(app, () => {
    if (!hasBreaks) return;
    beginBreak(app);
    host.send({ type: 'break' });
  });
  avoidHiddenModes(app);

  reportTo(host, app);
  function answer(message: string | undefined): void {
    if (message) host.send({ type: 'error', message });
  }

  /** Messages that came while a pack was being read, which keep their order. */
  let behindPack: (Order | string)[] | undefined;

  async function configureWithPack(order: Configuration): Promise<void> {
    behindPack = [];
    const pack = await openPack(order.pack);
    if (typeof pack === 'string') answer(`configure: ${pack}`);
    else
      batch(() => {
        hosting.set({ pack });
        configure(order);
      });
    const waiting = behindPack;
    behindPack = undefined;
    waiting.forEach(take);
  }

  function take(order: Order | string): void {
    if (behindPack) behindPack.push(order);
    else if (typeof order === 'string') answer(order);
    else if (order.type === 'configure' && order.pack !== undefined && order.pack !== null)
      void configureWithPack(order);
    else answer(obey(order));
  }

  host.listen((data) => take(readMessage(data, needs.games, needs.readColor)));
}
