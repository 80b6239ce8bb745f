import type english from '../../en/play/puzzles';
import type { Translation } from '../../phrases';

export default {
  'hello-world title': 'Hallo, Welt',
  'hello-world goal': 'Weck R2D2 auf und lass ihn die Zahlen auf dem Band vorlesen.',
  'tidy-up title': 'Aufräumen',
  'tidy-up goal': 'Lass R2D2 die Zahlen vorlesen, von der kleinsten zur größten.',
  'countdown title': 'Countdown',
  'countdown goal': 'Lass R2D2 die Zahlen vorlesen, von der größten zur kleinsten. Dafür braucht er Hilfe.',
  'lights-out title': 'Licht aus',
  'lights-out goal': 'Lass C3PO die Zahlen vorlesen, die kleinste zuerst. Am Ende müssen beide Roboter aus sein.',
  'dont-panic title': 'Keine Panik',
  'dont-panic goal':
    'Die erste Kiste ist eine 42, und bei 42 stürzen Roboter ab. Weg damit! R2D2 soll den Rest vorlesen, die kleinste Zahl zuerst.',
  'the-jury title': 'Die Jury',
  'the-jury goal': 'Streich die niedrigste und die höchste Wertung. R2D2 soll den Rest vorlesen, die kleinste zuerst.',
  'contraband title': 'Schmuggelware',
  'contraband goal':
    'Sortier das Band, die kleinste Zahl zuerst. Es liegt eine 42 darauf, und die muss am Ende noch da sein.',
  'bad-neighbours title': 'Böse Nachbarn',
  'bad-neighbours goal':
    'Sortier das Band, die kleinste Zahl zuerst. Vorsicht: Neben der 42 können 40, 41 und 43 liegen.',
  'top-secret title': 'Streng geheim',
  'top-secret goal':
    'Die 42 ist die größte Zahl, eine 41 kann vorkommen. R2D2 soll alles außer der 42 vorlesen, die kleinste zuerst.',
  'secret-pocket title': 'Geheimfach',
  'secret-pocket goal':
    'Die 42 liegt hinten. R2D2 soll den Rest vorlesen, die kleinste zuerst. Danach liegt die 42 vorn, der Rest von groß nach klein.',
  'mirror-world title': 'Spiegelwelt',
  'mirror-world goal':
    'Sortier das Band, die kleinste Zahl zuerst. Um die 42 ist es so eng, dass ein kleiner Schritt nicht hilft.',
  'safety-net title': 'Sicherheitsnetz',
  'safety-net goal':
    'Sortier das Band, die kleinste Zahl zuerst. Liegt eine 42 darauf, bleibt es, wie es ist. Fang jeden Alarm.',
  'tears-in-rain title': 'Tränen im Regen',
  'tears-in-rain goal':
    'Die festen Karten lösen Alarm aus, denn Pris wacht nie auf. Danach soll C3PO die Zahlen vorlesen, die größte zuerst.',
  'alarm-lamp title': 'Warnlampe',
  'alarm-lamp goal': 'C3PO ist deine Warnlampe: Am Ende ist er an, wenn eine 42 auf dem Band liegt, und sonst aus.',
  'undo-in-advance title': 'Vorher rückgängig',
  'undo-in-advance goal':
    'Sortier das Band, die kleinste Zahl zuerst. Liegt eine 42 darauf, dreh stattdessen nur die Reihenfolge um.',
  'fork-in-the-road title': 'Weggabelung',
  'fork-in-the-road goal':
    'Sortier das Band: meist die kleinste Zahl zuerst, mit einer 42 aber die größte zuerst. Beide Roboter sind schon wach.',
  'second-attempt title': 'Zweiter Versuch',
  'second-attempt goal':
    'Sortier das Band, die kleinste Zahl zuerst. Um die 42 ist es eng, aber 41 und 42 kommen nie zusammen vor.',
  'is-this-thing-on title': 'Ist das Ding an?',
  'is-this-thing-on goal':
    'R2D2 ist anfangs an oder aus. Er soll die Zahlen genau einmal vorlesen, die kleinste zuerst, und am Ende an sein.',
  'replicant-leap title': 'Replikantensprung',
  'replicant-leap goal':
    'Die letzte Kiste kann eine 42 sein. R2D2 soll das Band genau einmal vorlesen und nur diese 42 weglassen.',
  'kill-switch title': 'Notaus',
  'kill-switch goal':
    'Ist die letzte Kiste eine 42, soll R2D2 den Rest vorlesen, wie er liegt. Sonst darf niemand etwas sagen.',
  'night-shift title': 'Nachtschicht',
  'night-shift goal':
    'Nur ein Roboter ist wach, und du weißt nicht, welcher. Sortier das Band samt der 42, die kleinste Zahl zuerst.',
  'sniffer-dog title': 'Spürhund',
  'sniffer-dog goal':
    'Bei einer 43: kein Wort, und das Band bleibt, wie es war. Sonst sortier es, die kleinste zuerst, und lass R2D2 vorlesen.',
  'either-end title': 'Vorn oder hinten',
  'either-end goal':
    'Eine 42 liegt ganz vorn oder ganz hinten. R2D2 soll die anderen Zahlen vorlesen, so wie sie liegen.',
  'witness title': 'Der Zeuge',
  'witness goal':
    'R2D2 soll die Zahlen vorlesen, die kleinste zuerst. Ist die größte eine 42, liest stattdessen C3PO, ohne die 42.',
} satisfies Translation<typeof english>;
