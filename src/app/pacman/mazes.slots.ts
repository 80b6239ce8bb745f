import * as v from 'valibot';
import { note } from '../saves/slot';

/** "My mazes", as share codes. A maze keeps its id through every edit. */
export const OWN_MAZES = note('pacman/mazes/*', v.string());

/** By the same id: hashes of a maze's earlier codes, by which a merge tells an older copy from a rival edit. */
export const MAZE_VERSIONS = note('pacman/maze-versions/*', v.array(v.number()));

/** The editor's, one for each tab. */
export const DRAFTS = note(
  'pacman/drafts/*',
  v.object({
    code: v.string(),
    origin: v.optional(v.string()),
    base: v.optional(v.object({ name: v.string(), print: v.string() })),
    strays: v.optional(v.array(v.tuple([v.number(), v.string()]))),
    isChanged: v.boolean(),
    serial: v.number(),
  }),
);
