import { DUEL_FORMAT } from '../../domain/dice-duel/replays';
import type { GameEntry } from '../common/game-entry';
import { MODES } from './cast';
import { DuelScene } from './duel-scene';
import { DuelCard, DuelOptions, DuelPreview } from './menu-panels';
import { DuelHowTo, DuelRecords } from './pages';
import { useDuelWords } from './words';

export const diceDuel: GameEntry = {
  id: 'dice-duel',
  modes: MODES,
  levels: [],
  formats: [DUEL_FORMAT],
  Card: DuelCard,
  Preview: DuelPreview,
  Options: DuelOptions,
  Title: () => useDuelWords()('title'),
  Records: DuelRecords,
  HowTo: DuelHowTo,
  createScenes: (app) => [new DuelScene(app)],
};
