import type english from '../../en/play/puzzles-faults';
import type { Translation } from '../../phrases';

export default {
  'too-large': 'Die Datei ist größer als 256 kB.',
  'not-text': 'Das ist keine Textdatei.',
  empty: 'Die Datei ist leer.',
  'not-json': 'Das ist kein gültiges JSON: {detail}',
  'not-one-puzzle': 'Die Datei muss ein Rätsel enthalten: ein Objekt mit "cards" und "tests", keine Liste.',
  'missing-field': 'Das Feld {field} fehlt.',
  'unknown-field': 'Ein Feld {field} gibt es nicht.',
  'repeated-field': 'Das Feld {field} kommt zweimal vor, verschieden geschrieben.',
  'unknown-card': 'Das Feld {field} ist falsch. Eine Karte {value} gibt es nicht.',
  'empty-field': 'Das Feld {field} ist falsch. Es darf nicht leer sein.',
  'too-many': 'Das Feld {field} ist falsch. Es darf höchstens {limit} Einträge haben.',
  'out-of-range': 'Das Feld {field} ist falsch. Es muss zwischen -{limit} und {limit} liegen.',
  'wrong-field': 'Das Feld {field} ist falsch. {detail}',
  unsolvable: 'Das Rätsel ist unlösbar: Kein Programm aus diesen Karten schafft alle Lieferungen.',
  'out-of-reach': 'Das Rätsel ist unlösbar: Kein Programm aus diesen Karten liefert, was {field} verlangt.',
  'too-hard': 'Keine Lösung: Mit bis zu {limit} Karten ist das Rätsel unlösbar, und weiter reicht die Suche nicht.',
  'needs-no-cards': 'Hier gibt es nichts zu lösen: Schon die leere Reihe genügt.',
  'unknown-keys': 'Übergangen und vielleicht vertippt: {keys}',
} satisfies Translation<typeof english>;
