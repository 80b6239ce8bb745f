import type english from '../../en/play/portal';
import type { Translation } from '../../phrases';

export default {
  refused:
    'Diese Seite speichert höchstens {megabytes} MB für dich, daher sind deine letzten Änderungen nicht gespeichert.',
  local:
    'Dein Spielstand ist größer als {megabytes} MB. Er bleibt in diesem Browser und erreicht deine anderen Geräte nicht mehr.',
  'largest mazes': 'Deine Labyrinthe brauchen am meisten Platz: Lösche einige.',
  'largest rounds': 'Angefangene Runden brauchen am meisten Platz: Beende sie oder starte sie neu.',
  'largest records': 'Deine Rekorde und Programme brauchen am meisten Platz.',
  saveFailed: 'Diese Seite konnte deinen Fortschritt nicht speichern. Das Spiel versucht es weiter.',
} satisfies Translation<typeof english>;
