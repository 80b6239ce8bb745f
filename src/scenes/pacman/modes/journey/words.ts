import type { ComponentChildren } from 'preact';
import journey from '../../../../locales/en/play/journey';
import early from '../../../../locales/en/play/journey-levels-early';
import late from '../../../../locales/en/play/journey-levels-late';
import { phrasebook } from '../../../../ui/phrasebook';

export const useJourneyWords = phrasebook(journey, 'journey');

const levelWords = phrasebook<Readonly<Record<string, string>>>(
  { ...early, ...late },
  'journey-levels-early',
  'journey-levels-late',
);

export function titleOfLevel(level: number): string {
  return levelWords.now().plain(`title ${level}`);
}

export function ideaOfLevel(level: number): ComponentChildren {
  return levelWords.now()(`idea ${level}`);
}
