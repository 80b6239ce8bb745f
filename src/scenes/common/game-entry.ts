import type { ComponentType } from 'preact';
import type { App, Parcel } from '../../app/app';
import type { GameOffer } from '../../app/choice';
import type { RunFormat } from '../../domain/core/replay';
import type { Scene } from '../../engine/phaser';
import type { ScreenScene } from './screen-scene';

/** All that the menu needs to offer a game. Its accent colour is the theme's token named after its id. */
export interface GameEntry extends GameOffer {
  /** Its picture and name, inside the button that selects it. */
  readonly Card: ComponentType;
  /** A look at what is chosen. */
  readonly Preview: ComponentType;
  /** Its own rows, above the difficulty. */
  readonly Options: ComponentType;
  readonly Title: ComponentType;
  /** Its tabs on the two pages. */
  readonly Records: ComponentType;
  readonly HowTo: ComponentType;
  /** Plays by itself behind the menu. Returns the function that draws a frame. */
  createBackdrop?(scene: Scene): ((timeMs: number, elapsedMs: number) => void) | undefined;
  /** How its replays are stored and played through. */
  readonly formats: readonly RunFormat[];
  /** Opens a file or a text that the player has brought, and calls `onClose` when it is done with it. */
  readonly Importer?: ComponentType<{ readonly parcel: Parcel; readonly onClose: () => void }>;
  /** The first has the game's id as its key. */
  createScenes(app: App): ScreenScene[];
}
