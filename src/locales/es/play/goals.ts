import type english from '../../en/play/goals';
import type { Translation } from '../../phrases';

export default {
  next: 'Próximo paso',
  firstStar: 'Supera este nivel y gana su primera estrella.',
  unhurt: 'No pierdas corazones: otra estrella.',
  quick: 'Baja de {seconds} s: otra estrella.',
  boss: 'Vence al jefe, {boss}.',
  toBoss: { one: 'Un nivel más y te espera {boss}.', other: '{count} niveles más y te espera {boss}.' },
  score: 'Supera los {score} puntos.',
  medal: 'Termina en {time} y gana {medal}.',
  time: 'Baja de {time}.',
  firstTime: 'Come todos los puntos y marca un récord.',
  opponent: 'Vence a {name} en {difficulty}.',
  room: { one: 'Resuelve el último puzle de esta sala.', other: 'Resuelve {count} puzles más de esta sala.' },
  nextRoom: 'Abre otra sala: {room}.',
  endless: 'Gana dos estrellas en {difficulty}.',
  today: { one: 'Termina otro de los retos de hoy.', other: 'Termina hoy {count} retos diarios.' },
  tomorrow: 'Juega un reto mañana: día {day} de tu racha.',
  endlessMore: { one: 'Resuelve uno más en {difficulty}.', other: 'Resuelve {count} más en {difficulty}.' },
} satisfies Translation<typeof english>;
