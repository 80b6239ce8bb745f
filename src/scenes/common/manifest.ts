// What is known about a game before any of it has loaded. Manifests are part of the first download, so they stay small.
import type { ComponentChildren, ComponentType } from 'preact';
import type { App } from '../../app/app';
import type { IncomingFile } from '../../app/files/inbox';
import type { Part } from '../../app/loading/part';
import type { GameOffer, ModeOffer } from '../../app/navigation/choice';
import type { Saves } from '../../app/saves/saves';
import type { Art } from '../../theme/theme';
import type { Backdrop } from './backdrop';
import type { ModeRoutes } from './mode-view';

/** What the two pages show for a mode. */
export interface PageSections {
  readonly Records?: ComponentType;
  readonly HowToPlay?: ComponentType;
}

export interface ModeManifest extends ModeOffer {
  readonly Name: ComponentType;
  /** What it is, in a line. */
  readonly About: ComponentType;
  /** The menu's row of modes has it only while it is chosen. Its game's `tools` lead to it. */
  readonly isTucked?: boolean;

  /** Tells Continue's level from the one that is chosen. */
  nameOfLevel?(level: number): string;
  /** The menu's look at what is chosen. */
  preview(): ComponentChildren;
  /** The menu's rows between the mode and the difficulty. */
  options?(): ComponentChildren;
  /** Where that depends on more than the level's number. */
  isPlayable?(app: App): boolean | undefined;
  /** Its rules, content and screens. */
  readonly view: Part<ModeRoutes>;
  /** Another mode's view, where what is chosen needs that one's rules. */
  viewFor?(app: App): Part<ModeRoutes> | undefined;

  readonly pages?: Part<PageSections>;
}

export interface ImporterProps {
  readonly incoming: IncomingFile;
  readonly onClose: () => void;
}

export interface GameProgress {
  readonly picture: string;
  readonly count: number;
  readonly total: number;
  /** All of it in words, for screen readers. */
  readonly label: string;
}

/** Its accent colour is the theme's token named after its id. */
export interface GameManifest extends GameOffer<ModeManifest> {
  readonly Title: ComponentType;
  /** Its picture and name, inside the button that selects it. */
  readonly Card: ComponentType;
  readonly art: Art;
  /** How far the player has come, for its card. */
  progress(saves: Saves): GameProgress;
  /** What a portal is told of a game whose progress is not in stars. */
  bestScore?(saves: Saves): number;
  /** Its tiles in the menu's "More". */
  readonly tools?: Part<{ readonly Tools: ComponentType<{ readonly onDone: () => void }> }>;
  /** Plays by itself behind the menu. */
  readonly backdrop?: Part<Backdrop>;
  /** Opens a file or a text that the player has brought. */
  readonly importer?: Part<{ readonly Importer: ComponentType<ImporterProps> }>;
  /** Whether a text is for its importer. A game without this is given all that no other claims. */
  claims?(text: string, isChosen: boolean): boolean;
}

/** Picks a game's modes, in this order, from the manifests in its `modes/` folder. */
export function modesNamed(
  [first, ...others]: readonly [string, ...string[]],
  files: Readonly<Record<string, ModeManifest>>,
): [ModeManifest, ...ModeManifest[]] {
  const find = (id: string): ModeManifest => {
    const manifest = Object.values(files).find((each) => each.id === id);
    if (!manifest) throw new Error(`There is no manifest for the mode "${id}"`);
    return manifest;
  };
  return [find(first), ...others.map(find)];
}
