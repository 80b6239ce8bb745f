import type { App } from '../../app/app';
import type { SaveNews } from '../../app/host/portal-saves';
import { loadPlayWords } from '../../app/words/translations';
import portal from '../../locales/en/play/portal';
import { phrasebook, type Words } from '../../ui/phrasebook';

import { saySaveIsLate } from './late-save';

const usePortalWords = phrasebook(portal, 'portal');

/** Tells the player what a portal has not saved. */
export function saveNews({ notices }: Pick<App, 'notices'>): SaveNews {
  async function warn(text: (t: Words<typeof portal>) => string): Promise<void> {
    // English will do.
    await loadPlayWords('tools').catch(() => undefined);
    // That one blames the browser.
    for (const notice of notices.showing.peek()) if (notice.code === 'storage-unavailable') notices.dismiss(notice);
    notices.say(text(usePortalWords.now()), true);
  }
  return {
    late: () => void saySaveIsLate({ notices }),
    failed: () => void warn((t) => t.plain('saveFailed')),
    overCap: (outcome, megabytes, largest) =>
      void warn((t) => `${t.plain(outcome, { megabytes })} ${t.plain(`largest ${largest}`)}`),
  };
}
