import type english from '../../en/play/share';
import type { Translation } from '../../phrases';

export default {
  format: 'Formato',
  link: 'Link',
  code: 'Código',
  aboutLink: 'Envía este link a quien quieras. Lo lleva todo, y nada va a un servidor.',
  maze: 'En cualquier Trio Arcade, pégalo en el menú o en Mis laberintos, Importar.',
  puzzle: 'Envía este código. Para jugarlo, hay que elegir Abrir puzle en el menú de RobotLab y pegarlo.',
  replay: 'En cualquier Trio Arcade, pégalo en el menú o en Récords, ◎ Abrir un replay.',
} satisfies Translation<typeof english>;
