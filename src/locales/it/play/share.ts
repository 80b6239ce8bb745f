import type english from '../../en/play/share';
import type { Translation } from '../../phrases';

export default {
  format: 'Tipo',
  link: 'Link',
  code: 'Codice',
  aboutLink: 'Manda questo link a chi vuoi. Contiene tutto, e nulla va su un server.',
  maze: 'In Trio Arcade, incollalo nel menu, o in I miei labirinti, Importa.',
  puzzle: 'Manda questo codice a chi vuoi. Per giocarlo, va incollato in Apri enigma, nel menu di RobotLab.',
  replay: 'In Trio Arcade, incollalo nel menu, o in Record, ◎ Apri un replay.',
} satisfies Translation<typeof english>;
