import type { GameEntry } from '../common/game-entry';
import { CAMPAIGN, MODES } from './campaign';
import { LabScene } from './lab-scene';
import { LabCard, LabOptions, LabPreview } from './menu-panels';
import { LabHowTo, LabRecords } from './pages';
import { useLabWords } from './words';

export const robotLab: GameEntry = {
  id: 'robot-lab',
  modes: MODES,
  levels: CAMPAIGN.map(() => true),
  Card: LabCard,
  Preview: LabPreview,
  Options: LabOptions,
  Title: () => useLabWords()('title'),
  Records: LabRecords,
  HowTo: LabHowTo,
  createScenes: (app) => [new LabScene(app)],
};
