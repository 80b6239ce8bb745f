import type { ReplayFault } from '../domain/core/replay';
import { CODE_WORDS } from './level-words';

export const REPLAY_WORDS = {
  en: {
    ...CODE_WORDS.en,
    'not-a-code': 'This is not a Trio Arcade replay.',
    'unknown-game': 'The replay is of a game or mode that this version does not have.',
    'replay-too-long': 'The replay is longer than the limit: two hours, and less on a maze of over 64x64 cells.',
    'replay-unfinished': 'The moves in this replay do not bring its round to an end where it says.',
  },
  de: {
    ...CODE_WORDS.de,
    'not-a-code': 'Das ist keine Aufzeichnung von Trio Arcade.',
    'unknown-game': 'Die Aufzeichnung stammt aus einem Spiel oder Modus, der hier fehlt.',
    'replay-too-long': 'Die Aufzeichnung ist zu lang. Erlaubt sind zwei Stunden, bei über 64x64 Feldern weniger.',
    'replay-unfinished': 'Die Züge dieser Aufzeichnung beenden die Runde nicht an der angegebenen Stelle.',
  },
} as const satisfies Record<string, Record<ReplayFault, string>>;
