import * as v from 'valibot';
import { note } from '../saves/slot';

/** "My mazes", as share codes. */
export const OWN_MAZES = note('pacman/mazes/*', v.string());

/** The editor's, one for each tab. */
export const DRAFTS = note(
  'pacman/drafts/*',
  v.object({ code: v.string(), origin: v.optional(v.string()), isChanged: v.boolean(), serial: v.number() }),
);
