import type { App } from '../app';
import type { Cloud, SaveCap } from '../ports';
import { readSave, writeSave } from '../saves/save-format';
import { attempt } from './attempt';
import { RemoteSaves } from './remote-saves';

export const RETRY_MS = 5000;

export interface CloudNews {
  late(): void;
  failed(): void;
}

/** Resolves after a while, and not while the portal has halted the game. */
async function waitToRetry({ pauses }: App): Promise<void> {
  do await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  while (pauses.has('host'));
}

/** Sends each save at once, so that one which gets no answer holds up no other. Only the latest is tried again. */
function sender(app: App, cloud: Cloud, news: CloudNews): (text: string) => Promise<void> {
  let latest = '';
  let isFailing = false;
  return async (text) => {
    latest = text;
    while (text === latest) {
      const isSaved = await attempt(() => cloud.save(text).then(() => true));
      if (!isSaved && !isFailing) news.failed();
      isFailing = !isSaved;
      if (isSaved) return;
      await waitToRetry(app);
    }
  };
}

/** Resolves once the save has been read. Nothing is written before that, and never over a newer version's save. */
export async function linkCloud(app: App, cloud: Cloud, cap: SaveCap, news: CloudNews): Promise<void> {
  const remote = new RemoteSaves(app, sender(app, cloud, news), news.late, cap.fits);
  let text = await attempt(() => cloud.load());
  while (text === undefined) {
    await waitToRetry(app);
    text = await attempt(() => cloud.load());
  }
  const reading = text ? readSave(text) : undefined;
  if (reading?.state === 'newer') return app.notices.post({ code: 'save-newer' });
  if (!reading || reading.state === 'whole') return remote.load(reading?.save);
  // The original can be set aside only in the save itself, where it must leave room for play.
  const withOriginal = { ...reading.save, notes: { ...reading.save.notes, damaged: text } };
  remote.load(cap.fits(writeSave(withOriginal).repeat(2)) ? withOriginal : reading.save);
  app.notices.post({ code: 'save-damaged' });
}
