import { CAMPAIGN, MODES } from '../../app/robot-lab/campaign';
import { PUZZLE_FORMAT } from '../../app/robot-lab/replays';
import type { GameEntry } from '../common/game-entry';
import { LabScene } from './lab-scene';
import { LabCard, LabOptions, LabPreview } from './menu-panels';
import { LabHowTo, LabRecords } from './pages';
import { useLabWords } from './words';

export const robotLab: GameEntry = {
  id: 'robot-lab',
  modes: MODES,
  levels: CAMPAIGN.map(() => true),
  formats: [PUZZLE_FORMAT],
  Card: LabCard,
  Preview: LabPreview,
  Options: LabOptions,
  Title: () => useLabWords()('title'),
  Records: LabRecords,
  HowTo: LabHowTo,
  createScenes: (app) => [new LabScene(app)],
};
