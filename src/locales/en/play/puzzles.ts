export default {
  'hello-world title': 'Hello, World',
  'hello-world goal': 'Wake R2D2 up, and have it read the numbers on the belt aloud.',
  'tidy-up title': 'Tidy Up',
  'tidy-up goal': 'Have R2D2 read the numbers aloud, from the smallest to the largest.',
  'countdown title': 'Countdown',
  'countdown goal': 'Have R2D2 read the numbers aloud, from the largest to the smallest. It will need a friend.',
  'lights-out title': 'Lights Out',
  'lights-out goal': 'Have C3PO read the numbers aloud, smallest first. Both robots must be off at the end.',
  'dont-panic title': 'Don’t Panic',
  'dont-panic goal':
    'The first crate is a 42, and robots crash on 42. Get rid of it, and have R2D2 read the rest, smallest first.',
  'the-jury title': 'The Jury',
  'the-jury goal': 'Throw out the lowest and the highest score. Have R2D2 read the rest, smallest first.',
  'contraband title': 'Contraband',
  'contraband goal': 'Sort the belt, smallest first. There is a 42 on it, and it must still be there at the end.',
  'bad-neighbours title': 'Bad Neighbours',
  'bad-neighbours goal': 'Sort the belt, smallest first. Careful: 40, 41 and 43 may lie beside the 42.',
  'top-secret title': 'Top Secret',
  'top-secret goal':
    'The 42 is the largest number, and there may be a 41. Have R2D2 read all but the 42, smallest first.',
  'secret-pocket title': 'Secret Pocket',
  'secret-pocket goal':
    'The 42 is last. Have R2D2 read the rest, smallest first. Then leave the 42 in front, and the rest largest first.',
  'mirror-world title': 'Mirror World',
  'mirror-world goal':
    'Sort the belt, smallest first. The numbers crowd so close around 42 that a small step will not help.',
  'safety-net title': 'Safety Net',
  'safety-net goal': 'Sort the belt, smallest first. If it holds a 42, leave it as it is. No alarm may stay uncaught.',
  'tears-in-rain title': 'Tears in Rain',
  'tears-in-rain goal':
    'The bolted cards set off an alarm, since Pris never wakes. Then have C3PO read the numbers, largest first.',
  'alarm-lamp title': 'Alarm Lamp',
  'alarm-lamp goal': 'C3PO is your warning lamp: at the end it must be on if the belt holds a 42, and off if not.',
  'undo-in-advance title': 'Undo in Advance',
  'undo-in-advance goal': 'Sort the belt, smallest first. If it holds a 42, just turn it back to front instead.',
  'fork-in-the-road title': 'Fork in the Road',
  'fork-in-the-road goal':
    'Sort the belt: smallest first as a rule, but largest first if it holds a 42. Both robots start awake.',
  'second-attempt title': 'Second Attempt',
  'second-attempt goal': 'Sort the belt, smallest first. It is crowded around 42, but 41 and 42 never come together.',
  'is-this-thing-on title': 'Is This Thing On?',
  'is-this-thing-on goal':
    'R2D2 may start on or off. Have it read the numbers just once, smallest first, and leave it on.',
  'replicant-leap title': 'Replicant Leap',
  'replicant-leap goal': 'The last crate may be a 42. Have R2D2 read the belt just once, leaving out only that 42.',
  'kill-switch title': 'Kill Switch',
  'kill-switch goal': 'If the last crate is a 42, have R2D2 read the rest as it lies. If not, nobody may say a word.',
  'night-shift title': 'Night Shift',
  'night-shift goal': 'Just one robot is awake, and you do not know which. Sort the belt, 42 and all, smallest first.',
  'sniffer-dog title': 'Sniffer Dog',
  'sniffer-dog goal':
    'If there is a 43, stay silent and leave the belt as it was. If not, sort it smallest first and have R2D2 read it.',
  'either-end title': 'Either End',
  'either-end goal': 'A 42 is either first or last. Have R2D2 read the other numbers, in the order in which they lie.',
  'witness title': 'Witness',
  'witness goal':
    'Have R2D2 read the numbers, smallest first. But if the largest is a 42, C3PO reads them instead, without the 42.',
} as const;
