import type { ComponentChildren } from 'preact';
import type { App } from '../../app/app';
import { Scene, SceneEvents } from '../../engine/phaser';
import { mount } from '../../ui/mount';

/** A scene with HTML over its canvas. Phaser reuses scenes, so whatever one sets up must end with it. */
export abstract class ScreenScene extends Scene {
  constructor(
    key: string,
    protected readonly app: App,
    config: Phaser.Types.Scenes.SettingsConfig = {},
  ) {
    super({ ...config, key });
  }

  protected show(content: ComponentChildren): void {
    this.untilShutdown(mount(this.app, 'screen', content));
    document.documentElement.dataset.scene = this.sys.settings.key;
  }

  protected untilShutdown(end: () => void): void {
    this.events.once(SceneEvents.SHUTDOWN, end);
  }

  /** Runs on every frame, with the time and the time since the last frame, in milliseconds. */
  protected everyFrame(run: (timeMs: number, elapsedMs: number) => void): void {
    this.events.on(SceneEvents.UPDATE, run);
    this.untilShutdown(() => this.events.off(SceneEvents.UPDATE, run));
  }
}
