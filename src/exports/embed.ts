export type {
  Brand,
  Configuration,
  Leaderboard,
  LeaderboardRow,
  RoundRequest,
  RoundResult,
} from '../app/host/messages';
export { TrioArcadeElement, type TrioArcadeEventMap } from '../embed/element';
