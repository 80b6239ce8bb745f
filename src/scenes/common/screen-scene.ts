import type { ComponentChildren } from 'preact';
import type { App } from '../../app/app';
import type { Route } from '../../app/navigation/navigation';
import type { FrameTask } from '../../app/ports';
import { Scene, SceneEvents } from '../../engine/phaser';
import { runScene } from '../../engine/stage';
import { mount } from '../../ui/mount';

/** A scene with HTML over its canvas. Whatever it sets up outside itself must end with it. */
export abstract class ScreenScene extends Scene {
  constructor(
    protected readonly app: App,
    config: Phaser.Types.Scenes.SettingsConfig = {},
  ) {
    super(config);
  }

  /** `name` is what `data-scene` says. */
  asRoute(name: string, music?: string): Route {
    return { scene: name, music, enter: () => runScene(this, this.app.frames) };
  }

  protected show(content: ComponentChildren): void {
    this.untilShutdown(mount(this.app, 'screen', content));
  }

  protected untilShutdown(end: () => void): void {
    this.events.once(SceneEvents.SHUTDOWN, end);
  }

  /** Frames become rare, or stop, unless the scene calls `app.frames.wake` while something moves. */
  protected everyFrame(run: FrameTask): void {
    this.events.on(SceneEvents.UPDATE, run);
    this.untilShutdown(() => this.events.off(SceneEvents.UPDATE, run));
  }
}
