import type english from '../../en/play/saving';
import type { Translation } from '../../phrases';

export default {
  unfinished: 'Hai una partita in corso.',
  'playingOn round': 'Se giochi questa, la perdi.',
  'playingOn loss': 'Se giochi questa, vale come sconfitta.',
  'playingOn score': 'Se giochi questa, finisce a {score} punti.',
  'gaveUp loss': 'La partita in corso vale come sconfitta.',
  'gaveUp score': 'La partita in corso finisce a {score} punti.',
  cannotContinue:
    'Impossibile riprendere: la partita è danneggiata, dura oltre due ore o è di una versione più recente.',
  takenOver: 'La partita è stata ripresa o abbandonata in un’altra scheda.',
  exportNow: '⚠ Memoria piena: non è salvato. Esporta…',
  continueIt: '▶ Riprendi l’altra',
} satisfies Translation<typeof english>;
