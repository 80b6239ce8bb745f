import type english from '../../en/play/share';
import type { Translation } from '../../phrases';

export default {
  format: 'Format',
  link: 'Link',
  code: 'Code',
  aboutLink: 'Schick diesen Link weiter. Alles steckt darin, und nichts geht an einen Server.',
  maze: 'Füg das in einem Trio Arcade ein: im Menü oder unter Meine Labyrinthe.',
  puzzle: 'Schick diesen Code weiter. Wer ihn spielen will, fügt ihn im Menü von RobotLab unter Öffnen ein.',
  replay: 'Füg das in einem Trio Arcade ein: im Menü oder unter Rekorde, ◎ Aufzeichnung öffnen.',
} satisfies Translation<typeof english>;
