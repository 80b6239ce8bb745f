import type english from '../../en/play/goals';
import type { Translation } from '../../phrases';

export default {
  next: 'Prochain but',
  firstStar: 'Finis ce niveau pour sa première étoile.',
  unhurt: 'Ne perds aucun cœur : une étoile de plus.',
  quick: 'Moins de {seconds} s : une étoile de plus.',
  boss: 'Bats le boss : {boss}.',
  toBoss: { one: 'Encore un niveau avant {boss}.', other: 'Encore {count} niveaux avant {boss}.' },
  score: 'Marque plus de {score}.',
  medal: '{medal} : finis en {time}.',
  time: 'Finis en moins de {time}.',
  firstTime: 'Mange tous les points pour un record.',
  opponent: 'Bats {name} en mode {difficulty}.',
  room: { one: 'Résous la dernière énigme de la salle.', other: 'Résous encore {count} énigmes de la salle.' },
  nextRoom: 'Ouvre une nouvelle salle : {room}.',
  endless: 'Gagne deux étoiles en mode {difficulty}.',
  today: { one: 'Termine encore un défi du jour.', other: 'Termine {count} défis aujourd’hui.' },
  tomorrow: 'Joue un défi demain : jour {day} de ta série.',
  endlessMore: { one: 'Résous-en encore une en {difficulty}.', other: 'Résous-en encore {count} en {difficulty}.' },
} satisfies Translation<typeof english>;
