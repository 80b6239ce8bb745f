import type english from '../../en/play/share';
import type { Translation } from '../../phrases';

export default {
  format: 'Format',
  link: 'Lien',
  code: 'Code',
  aboutLink: 'Envoie ce lien à tes amis. Il contient tout, et rien ne va sur un serveur.',
  maze: 'Dans Trio Arcade, colle ceci dans le menu, ou sous Mes dédales, Importer.',
  puzzle: 'Envoie ce code à tes amis. Pour y jouer, ils le collent sous Ouvrir, dans le menu de RobotLab.',
  replay: 'Dans Trio Arcade, colle ceci dans le menu, ou sous Records, ◎ Ouvrir un replay.',
} satisfies Translation<typeof english>;
