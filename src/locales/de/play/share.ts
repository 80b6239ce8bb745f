import type english from '../../en/play/share';
import type { Translation } from '../../phrases';

export default {
  format: 'Format',
  link: 'Link',
  code: 'Code',
  aboutLink: 'Alles steckt im Link. Nichts geht an einen Server.',
  maze: 'Füg das in einem Trio Arcade ein: im Menü oder unter Meine Labyrinthe.',
  puzzle: 'Füg das in einem Trio Arcade im Menü ein.',
  replay: 'Füg das in einem Trio Arcade ein: im Menü oder unter Rekorde, ◎ Aufzeichnung öffnen.',
} satisfies Translation<typeof english>;
