import type { ComponentType } from 'preact';
import type { Level, PlayableLevel } from '../../../app/pacman/level';
import type { Conditions } from '../../../app/pacman/record-ids';

/** What the menu needs to know about a mode that is played in a maze of the player's choice. */
export interface MazeMenu {
  /** Its numbered levels. */
  readonly numbered: readonly Level[];
  /** Whether its ghosts are Arcade's four, whatever kinds the maze names. */
  readonly hasPersonalities?: boolean;
  readonly hasMedals?: boolean;
  /** List items that follow the count of dots, such as the record. */
  readonly Facts: ComponentType<{ readonly level: PlayableLevel; readonly conditions: Conditions }>;
}

export interface MazeMenuProps {
  readonly menu: MazeMenu;
}
