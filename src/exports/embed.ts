export type {
  Brand,
  Configuration,
  Leaderboard,
  LeaderboardRow,
  PackFile,
  RoundRequest,
  RoundResult,
} from '../app/host/messages';
export { TrioArcadeElement, type TrioArcadeEventMap } from '../embed/element';
