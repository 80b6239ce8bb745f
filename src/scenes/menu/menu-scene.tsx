import type { App } from '../../app/app';
import type { GameEntry } from '../common/game-entry';
import { createNightSky } from '../common/night-sky';
import { ScreenScene } from '../common/screen-scene';
import { Menu } from './menu';

export class MenuScene extends ScreenScene {
  constructor(
    app: App,
    private readonly games: readonly GameEntry[],
  ) {
    super('menu', app);
  }

  create(): void {
    const { app, games } = this;
    // The address can open a game that the menu does not offer.
    if (games[0] && !games.some(({ id }) => id === app.choice.value.game)) app.chooseGame(games[0]);
    this.everyFrame(games.find((game) => game.createBackdrop)?.createBackdrop?.(this) ?? createNightSky(this));
    this.show(<Menu games={games} />);
  }
}
