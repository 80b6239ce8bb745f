import type english from '../../en/menu/pacman';
import type { Translation } from '../../phrases';

export default {
  title: 'Pacman',
  tagline: 'Alle Punkte. Allein oder zu zweit.',
  maze: 'Labyrinth',
  'time-trial': 'Auf Zeit',
  arcade: 'Arcade',
  practice: 'Training',
  coop: 'Zu zweit',
  daily: 'Tageslabyrinth',
  random: 'Zufall',
  campaignOf: 'Kampagne, ab Nr. {number}',
  bestScore: '★ Rekord {score}',
  noRecords: 'Ohne Rekorde',
  previousMaze: 'Voriges Labyrinth',
  nextMaze: 'Nächstes Labyrinth',
  mazePreview: 'Vorschau von {name}',
  mazeOf: 'Labyrinth {number} von {count}',
  dotCount: { one: '▪ {count} Punkt', other: '▪ {count} Punkte' },
  smartCount: { one: '👻 {count} jagt dich', other: '👻 {count} jagen dich' },
  dumbCount: { one: '∩ {count} irrt umher', other: '∩ {count} irren umher' },
  bestTime: '★ Rekord {time}',
  noBestTime: '★ Noch kein Rekord',
  journey: 'Reise',
  rush: 'Rush',
} satisfies Translation<typeof english>;
