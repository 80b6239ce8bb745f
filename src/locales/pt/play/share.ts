import type english from '../../en/play/share';
import type { Translation } from '../../phrases';

export default {
  format: 'Tipo',
  link: 'Link',
  code: 'Código',
  aboutLink: 'Mande este link a quem quiser. Ele leva tudo, e nada vai a um servidor.',
  maze: 'Em qualquer Trio Arcade, cole no menu ou em Meus labirintos, Importar.',
  puzzle: 'Mande este código. Para jogar, é só escolher Abrir enigma no menu do RobotLab e colar.',
  replay: 'Em qualquer Trio Arcade, cole no menu ou em Placar, ◎ Abrir um replay.',
} satisfies Translation<typeof english>;
