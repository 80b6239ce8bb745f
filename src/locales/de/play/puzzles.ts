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
  'lights-out goal':
    'Lass C3PO vorlesen, die kleinste zuerst. Am Ende sind beide Roboter aus: „Strom“ schaltet auch ab.',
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
    'R2D2 soll alles außer der 42 vorlesen, die kleinste zuerst. Dreh dann das Band um, mit der 42 vorn.',
  'mirror-world title': 'Spiegelwelt',
  'mirror-world goal':
    'Sortier das Band, die kleinste Zahl zuerst. Um die 42 ist es so eng, dass ein kleiner Schritt nicht hilft.',
  'safety-net title': 'Sicherheitsnetz',
  'safety-net goal':
    'Sortier das Band, die kleinste Zahl zuerst. Liegt eine 42 darauf, bleibt es, wie es ist. Fang jeden Alarm.',
  'tears-in-rain title': 'Tränen im Regen',
  'tears-in-rain goal':
    'Die festen Karten von Pris lösen Alarm aus. Fang ihn, und lass C3PO vorlesen, die größte Zahl zuerst.',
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
  'wrong-end title': 'Falsches Ende',
  'wrong-end goal': 'Wirf die erste Kiste weg und lass den Rest, wie er liegt. „Weg“ erreicht aber nur die letzte.',
  'queue-jumper title': 'Vordrängler',
  'queue-jumper goal':
    'Bring die letzte Kiste nach vorn, egal wie lang das Band ist. „Rollen“ legt die erste ans Ende.',
  'overshoot title': 'Übers Ziel hinaus',
  'overshoot goal':
    'Sortier das Band, die kleinste Zahl zuerst, und mach jede um 1 größer. Die 41 wird dabei zum Problem.',
  'hold-this title': 'Halt mal',
  'hold-this goal': 'Dreh die Reihenfolge um, aber die 42 muss hinten bleiben.',
  'headstand title': 'Kopfstand',
  'headstand goal': 'Sortier das Band, die größte Zahl zuerst. R2D2 ist allein und kann es nur andersherum.',
  'do-not-disturb title': 'Bitte nicht stören',
  'do-not-disturb goal':
    'Ist R2D2 wach, sortier das Band, die größte Zahl zuerst. Schläft er, bleibt das Band, wie es ist.',
  'bolted-down title': 'Festgeschraubt',
  'bolted-down goal':
    'Die feste Karte läuft immer zuerst und stolpert über die 42. Sortier die anderen Kisten, die kleinste zuerst.',
  'good-night title': 'Gute Nacht',
  'good-night goal': 'R2D2 ist anfangs an oder aus. Am Ende muss er aus sein.',
  'doorman title': 'Türsteher',
  'doorman goal': 'Ist die erste Kiste eine 42, fliegt sie raus. Alles andere bleibt, wie es liegt.',
  'weakest-link title': 'Das schwächste Glied',
  'weakest-link goal': 'Wirf von der ersten und der letzten Kiste die kleinere weg. Der Rest bleibt, wie er liegt.',
  'odd-one-in title': 'Ungerade bleibt',
  'odd-one-in goal': 'Wirf die letzte Kiste weg, wenn sie gerade ist. Eine ungerade bleibt.',
  'knot-in-the-hanky title': 'Knoten im Taschentuch',
  'knot-in-the-hanky goal':
    'Ist die letzte Kiste eine 42, nimm sie vom Band und dreh den Rest um. Sonst bleibt alles, wie es ist.',
  'double-negative title': 'Doppelt verneint',
  'double-negative goal':
    'Sortier das Band, die kleinste Zahl zuerst, aber nur, wenn die letzte Kiste gerade ist. Eine 42 kommt nie vor.',
  'odd-couple title': 'Gleich und gleich',
  'odd-couple goal':
    'C3PO ist am Ende an, wenn die erste und die letzte Kiste beide gerade oder beide ungerade sind, und sonst aus.',
  'bookends title': 'Buchstützen',
  'bookends goal':
    'Vorn, hinten oder an beiden Enden kann eine 42 liegen. Sortier den Rest, die kleinste zuerst, und leg jede 42 dahinter.',
  'podium title': 'Siegertreppchen',
  'podium goal': 'Drei Kisten in beliebiger Reihenfolge, und kein Roboter hilft. Sortier sie, die kleinste zuerst.',
  'carousel title': 'Karussell',
  'carousel goal':
    'Irgendwo auf dem Band versteckt sich eine 42. Weg damit! Sortier den Rest, die kleinste Zahl zuerst.',
  'one-too-many title': 'Eine zu viel',
  'one-too-many goal': 'Egal, wie lang das Band ist: Nur die erste Kiste soll darauf bleiben.',
  'yardstick title': 'Messlatte',
  'yardstick goal': 'Erhöh alle Zahlen gemeinsam, bis die erste Kiste eine 42 ist. Die Reihenfolge bleibt.',
  'about-turn title': 'Kehrtwende',
  'about-turn goal': 'Dreh die Reihenfolge um, egal, wie lang das Band ist. „Wenden“ ist in der Werkstatt.',
  'king-of-the-hill title': 'Platzhirsch',
  'king-of-the-hill goal': 'Nur die größte Kiste soll auf dem Band bleiben.',
  'clean-sweep title': 'Großputz',
  'clean-sweep goal': 'Wirf jede 42 weg, auch zwei nebeneinander. Die anderen Kisten behalten ihre Reihenfolge.',
  'zipper title': 'Reißverschluss',
  'zipper goal': 'Die Kisten steigen bis zu einem Gipfel und fallen dann wieder. Sortier sie, die größte zuerst.',
  'sleepwalker title': 'Schlafwandler',
  'sleepwalker goal':
    'Beide Roboter schlafen. Sortier jedes Band, die kleinste Zahl zuerst. Was im Regal liegt, muss vielleicht vorn zurück.',
} satisfies Translation<typeof english>;
