/** How Arcade's ghosts read a maze and pick their targets. Everything is in cells. */
export interface GhostTuning {
  /** How far ahead of Pacman the ambusher aims. */
  readonly ambushLead: number;
  /** The flanker aims at the chaser's mirror image, around a point this far ahead of Pacman. */
  readonly flankLead: number;
  /** The shy ghost turns away when it is closer than this. */
  readonly shyness: number;
  /** How far above and below the maze the scatter corners lie. */
  readonly cornerMargin: number;
  /** How far into the maze a tunnel slows ghosts down. */
  readonly longestTunnel: number;
}

export const GHOST_TUNING: GhostTuning = { ambushLead: 4, flankLead: 2, shyness: 8, cornerMargin: 2, longestTunnel: 5 };
