// What the game and the command line say about a level's problems.
import { LIMITS } from '../domain/level/limits';
import type { Problem } from '../domain/level/problem';

export const CODE_WORDS = {
  en: {
    'not-a-code': 'This is not a Trio Arcade code.',
    'code-cut-off': 'The code is cut off. Copy it again, up to its last character.',
    'code-damaged': 'The code is damaged. Copy it again, and change nothing in it.',
    'code-too-large': 'The code holds more than 1 MB, which is the limit.',
    'code-newer': 'The code comes from a newer version of Trio Arcade. Update to open it.',
  },
  de: {
    'not-a-code': 'Das ist kein Code von Trio Arcade.',
    'code-cut-off': 'Der Code ist abgeschnitten. Kopier ihn noch einmal bis zum letzten Zeichen.',
    'code-damaged': 'Der Code ist beschädigt. Kopier ihn noch einmal und ändere nichts daran.',
    'code-too-large': 'Der Code enthält mehr als die erlaubten 1 MB.',
    'code-newer': 'Der Code stammt aus einer neueren Version von Trio Arcade.',
  },
} as const;

export const LEVEL_WORDS = {
  en: {
    ...CODE_WORDS.en,
    'file-too-large': 'The file is larger than 2 MB, which is the limit.',
    'map-too-large': 'The map unpacks to more than 16 layers of 256x256 tiles. Remove some layers or groups.',
    'not-text': 'This is not a text file. Save the maze as text, as CSV, or as a Tiled map.',
    empty: 'The file is empty.',
    'not-a-map': 'This is JSON or XML, but not a Tiled map: it has no layers.',
    'broken-map': 'This cannot be read as a Tiled map ({detail}). Save it from Tiled, or as plain rows of text.',
    'broken-layer': 'The layer “{detail}” does not hold one tile for each cell of the map. Save it again from Tiled.',
    'infinite-map': 'Infinite maps are not supported. Untick “Infinite” in Tiled’s map properties.',
    'unsupported-orientation': 'The orientation “{detail}” is not supported. Use an orthogonal map.',
    'unsupported-layer-format':
      'The layer format “{detail}” is not supported. Choose CSV, zlib or gzip in Tiled’s map properties.',
    'outside-map': 'The object “{detail}” lies outside the map, and is left out.',
    'no-pacman': 'This maze has no Pacman. Give him a place to start.',
    'no-dots': 'This maze has no dots. Add at least one.',
    'no-reachable-dot': 'Pacman cannot reach any dot. Open a way for him.',
    'too-wide': 'The maze is {count} cells wide. The limit is {limit}.',
    'too-tall': 'The maze is {count} cells high. The limit is {limit}.',
    'too-many-ghosts': 'The maze has {count} ghosts. The limit is {limit}.',
    'unknown-symbol': 'Unknown symbol {symbol}.',
    'unreachable-dots': 'Dots that Pacman cannot reach are left out ({count}).',
    'extra-pacmen': 'There are {count} Pacmen. Only the first two count.',
  },
  de: {
    ...CODE_WORDS.de,
    'file-too-large': 'Die Datei ist größer als die erlaubten 2 MB.',
    'map-too-large': 'Die Karte ergibt mehr als 16 Ebenen mit 256x256 Kacheln. Entferne Ebenen oder Gruppen.',
    'not-text': 'Das ist keine Textdatei. Speichere das Labyrinth als Text, CSV oder Tiled-Karte.',
    empty: 'Die Datei ist leer.',
    'not-a-map': 'Das ist JSON oder XML, aber keine Tiled-Karte: Es fehlen die Ebenen.',
    'broken-map':
      'Das ist keine lesbare Tiled-Karte ({detail}). Speichere sie in Tiled neu oder als einfache Textzeilen.',
    'broken-layer': 'Die Ebene „{detail}“ hat nicht für jedes Feld eine Kachel. Speichere die Karte in Tiled neu.',
    'infinite-map': 'Unendliche Karten werden nicht unterstützt. Schalte „Unendlich“ in den Karteneigenschaften ab.',
    'unsupported-orientation': 'Die Ausrichtung „{detail}“ wird nicht unterstützt. Nimm eine orthogonale Karte.',
    'unsupported-layer-format':
      'Das Ebenenformat „{detail}“ wird nicht unterstützt. Wähl in Tiled CSV, zlib oder gzip.',
    'outside-map': 'Das Objekt „{detail}“ liegt außerhalb der Karte und entfällt.',
    'no-pacman': 'In diesem Labyrinth fehlt Pacman. Gib ihm einen Startplatz.',
    'no-dots': 'Dieses Labyrinth hat keine Punkte. Setz mindestens einen.',
    'no-reachable-dot': 'Pacman erreicht keinen Punkt. Öffne ihm einen Weg.',
    'too-wide': 'Das Labyrinth ist {count} Felder breit. Erlaubt sind {limit}.',
    'too-tall': 'Das Labyrinth ist {count} Felder hoch. Erlaubt sind {limit}.',
    'too-many-ghosts': 'Das Labyrinth hat {count} Geister. Erlaubt sind {limit}.',
    'unknown-symbol': 'Unbekanntes Zeichen {symbol}.',
    'unreachable-dots': 'Punkte, die Pacman nicht erreicht, entfallen ({count}).',
    'extra-pacmen': 'Es gibt {count} Pacmen. Nur die ersten zwei zählen.',
  },
} as const satisfies Record<string, Record<Problem['code'], string>>;

const MAX_SYMBOL_LENGTH = 24;

/** What leaves no mark, such as a tab, is shown by its code point. */
export function spell(symbol: string): string {
  const code = (mark: string): string => `U+${(mark.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
  if (symbol === '\t') return 'Tab';
  return symbol.slice(0, MAX_SYMBOL_LENGTH).replace(symbol.length > 1 ? /\p{C}/gu : /[\p{C}\p{Z}\p{M}]/gu, code);
}

/** The values for the holes in a problem's phrase. */
export function valuesOf(problem: Problem): { count: number; limit: number; detail: string; symbol: string } {
  return {
    count: 'count' in problem ? problem.count : 0,
    limit: problem.code === 'too-many-ghosts' ? LIMITS.ghosts : LIMITS.side,
    detail: 'detail' in problem ? problem.detail : '',
    symbol: 'symbol' in problem ? spell(problem.symbol) : '',
  };
}
