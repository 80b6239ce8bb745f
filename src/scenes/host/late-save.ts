import type { App } from '../../app/app';
import { loadPlayWords } from '../../app/words/translations';
import { useHostWords } from './words';

export async function saySaveIsLate({ notices }: Pick<App, 'notices'>): Promise<void> {
  // English will do.
  await loadPlayWords().catch(() => undefined);
  notices.say(useHostWords.now().plain('saveLate'), true);
}
