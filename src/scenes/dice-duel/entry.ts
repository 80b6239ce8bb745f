import type { GameEntry } from '../common/game-entry';
import { MODES } from './cast';
import { DuelScene } from './duel-scene';
import { DuelCard, DuelOptions, DuelPreview } from './menu-panels';

export const diceDuel: GameEntry = {
  id: 'dice-duel',
  modes: MODES,
  levels: [],
  Card: DuelCard,
  Preview: DuelPreview,
  Options: DuelOptions,
  createScene: (app) => new DuelScene(app),
};
