import type english from '../../en/play/maze-problems';
import type { Translation } from '../../phrases';

export default {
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
  'unsupported-layer-format': 'Das Ebenenformat „{detail}“ wird nicht unterstützt. Wähl in Tiled CSV, zlib oder gzip.',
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
  place: 'Zeile {line}, Spalte {column}:',
  more: 'und {count} weitere',
  legend: 'Ein Labyrinth besteht aus X . * G g p = und Leerzeichen.',
} satisfies Translation<typeof english>;
