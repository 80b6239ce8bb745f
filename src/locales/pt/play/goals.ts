import type english from '../../en/play/goals';
import type { Translation } from '../../phrases';

export default {
  next: 'Próximo passo',
  firstStar: 'Passe desta fase e ganhe a primeira estrela.',
  unhurt: 'Não perca corações: mais uma estrela.',
  quick: 'Faça em menos de {seconds} s: mais uma estrela.',
  boss: 'Vença o chefe, {boss}.',
  toBoss: { one: 'Mais {count} fase até {boss}.', other: 'Mais {count} fases até {boss}.' },
  score: 'Passe de {score} pontos.',
  medal: 'Termine em {time} e ganhe {medal}.',
  time: 'Faça em menos de {time}.',
  firstTime: 'Coma todos os pontos e marque um recorde.',
  opponent: 'Vença {name} no {difficulty}.',
  room: { one: 'Resolva o último enigma desta sala.', other: 'Resolva mais {count} enigmas desta sala.' },
  nextRoom: 'Abra outra sala: {room}.',
  endless: 'Ganhe duas estrelas no {difficulty}.',
  today: { one: 'Termine mais um desafio de hoje.', other: 'Termine {count} desafios hoje.' },
  tomorrow: 'Jogue um desafio amanhã: dia {day} da sua série.',
  endlessMore: { one: 'Resolva mais um no {difficulty}.', other: 'Resolva mais {count} no {difficulty}.' },
} satisfies Translation<typeof english>;
