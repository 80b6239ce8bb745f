import type { App } from '../app';
import { whenSet } from '../loading/when-set';
import type { Host, Portal } from '../ports';
import { attempt } from './attempt';
import { isUntouched, noteOpening, type Opening } from './opening';
import { linkPortal } from './portal-link';
import type { SaveNews } from './portal-saves';
import { adoptPortal, isNewPlayer, sharedOn } from './portal-welcome';

/** How long the first screen waits for the portal. One that answers later is brought up to date then. */
export const WELCOME_TIMEOUT_MS = 2000;

/** A visit to the game on a portal, from the loading screen on. */
export class PortalVisit {
  /** Resolves when the first screen should wait no longer. */
  readonly welcome: Promise<unknown>;
  private readonly portal: Promise<Portal | undefined>;
  private readonly adopted: Promise<void>;
  private isAdopted = false;
  private openShared?: () => void;

  constructor(
    private readonly app: App,
    private readonly host: Host,
    connecting: Promise<Portal | undefined>,
    news: SaveNews,
    private readonly scoreInSave: () => number,
  ) {
    // The game's own address on a portal's file server is none to pass on.
    app.hosting.set({ longestLinked: 0 });
    this.portal = attempt(() => connecting);
    this.adopted = this.portal.then(async (portal) => {
      if (!portal) return;
      this.openShared = await attempt(() => sharedOn(portal, app));
      await adoptPortal(app, portal, news);
      this.isAdopted = true;
    });
    this.welcome = Promise.race([this.adopted, new Promise((resolve) => setTimeout(resolve, WELCOME_TIMEOUT_MS))]);
  }

  /**
   * Opens the first screen. `openNamed` selects what the save leads to, and opens the round that the address names, if
   * any. `wantsMenu` is for an address whose link opens over the menu.
   */
  open(openNamed: () => boolean, wantsMenu = false): void {
    const { app } = this;
    const openFirst = (): void => {
      if (openNamed()) return;
      // Portals want a new player in play at once.
      if (isNewPlayer(app.saves) && !this.openShared && !wantsMenu) app.navigation.play();
      else app.navigation.openMenu();
    };
    const wasNew = isNewPlayer(app.saves);
    openFirst();
    if (this.isAdopted) this.openShared?.();
    else {
      const opening = noteOpening(app, openFirst);
      void this.adopted.then(() => this.catchUp(opening, wasNew));
    }
    void Promise.all([this.portal, whenSet(app.navigation.route)]).then(
      ([portal]) => portal && linkPortal(app, this.host, portal, this.scoreInSave),
    );
  }

  private catchUp(opening: Opening, wasNew: boolean): void {
    const isOutdated = wasNew && (this.openShared || !isNewPlayer(this.app.saves));
    if (isOutdated && isUntouched(this.app, opening)) opening.openAgain();
    this.openShared?.();
  }
}
