import type english from '../../en/play/puzzles';
import type { Translation } from '../../phrases';

export default {
  'hello-world title': 'Debout !',
  'hello-world goal': 'Réveille R2D2, et fais-lui dire les nombres du tapis.',
  'tidy-up title': 'En rang !',
  'tidy-up goal': 'Fais dire les nombres à R2D2, du plus petit au plus grand.',
  'countdown title': 'À rebours',
  'countdown goal': 'Fais dire les nombres à R2D2, du plus grand au plus petit. Il lui faudra un ami.',
  'lights-out title': 'Couvre-feu',
  'lights-out goal':
    'Fais dire les nombres à C3PO, en ordre croissant. À la fin, les deux robots doivent être éteints.',
  'dont-panic title': 'Du calme !',
  'dont-panic goal':
    'La première caisse est un 42, qui fait planter les robots. Jette-la, et fais dire le reste à R2D2, en ordre croissant.',
  'the-jury title': 'Le jury',
  'the-jury goal': 'Jette la pire et la meilleure note. Fais dire le reste à R2D2, en ordre croissant.',
  'contraband title': 'Contrebande',
  'contraband goal': 'Trie le tapis en ordre croissant. Il porte un 42, qui doit encore y être à la fin.',
  'bad-neighbours title': 'Sales voisins',
  'bad-neighbours goal': 'Trie le tapis en ordre croissant. Attention : 40, 41 et 43 peuvent côtoyer le 42.',
  'top-secret title': 'Top secret',
  'top-secret goal':
    'Le 42 est le plus grand, et il peut y avoir un 41. Fais tout dire à R2D2 sauf le 42, en ordre croissant.',
  'secret-pocket title': 'Double fond',
  'secret-pocket goal':
    'Le 42 est dernier. Fais dire le reste à R2D2, en ordre croissant. Puis laisse le 42 devant, et le reste en ordre décroissant.',
  'mirror-world title': 'Monde miroir',
  'mirror-world goal':
    'Trie le tapis en ordre croissant. Les nombres serrent le 42 de si près qu’un petit pas ne suffira pas.',
  'safety-net title': 'Avec filet',
  'safety-net goal':
    'Trie le tapis en ordre croissant. S’il porte un 42, n’y change rien. Toute alarme doit être attrapée.',
  'tears-in-rain title': 'Larmes de pluie',
  'tears-in-rain goal':
    'Les cartes vissées lancent une alarme, car Pris dort toujours. Fais ensuite dire les nombres à C3PO, en ordre décroissant.',
  'alarm-lamp title': 'Gyrophare',
  'alarm-lamp goal': 'C3PO est ton voyant : à la fin, il doit être allumé si le tapis porte un 42, éteint sinon.',
  'undo-in-advance title': 'Un coup d’avance',
  'undo-in-advance goal': 'Trie le tapis en ordre croissant. S’il porte un 42, mets-le seulement à l’envers.',
  'fork-in-the-road title': 'Aiguillage',
  'fork-in-the-road goal':
    'Trie le tapis en ordre croissant, mais décroissant s’il porte un 42. Les deux robots sont déjà allumés.',
  'second-attempt title': 'Seconde chance',
  'second-attempt goal': 'Trie le tapis en ordre croissant. Il y a foule autour de 42, mais jamais 41 et 42 ensemble.',
  'is-this-thing-on title': 'Allô, allô ?',
  'is-this-thing-on goal':
    'R2D2 démarre allumé ou éteint. Fais-lui dire les nombres une seule fois, en ordre croissant, et laisse-le allumé.',
  'replicant-leap title': 'Saut du réplicant',
  'replicant-leap goal':
    'La dernière caisse peut être un 42. Fais dire le tapis à R2D2 une seule fois, en n’omettant que ce 42.',
  'kill-switch title': 'Motus !',
  'kill-switch goal': 'Si la dernière caisse est un 42, fais dire le reste à R2D2, tel quel. Sinon, pas un mot.',
  'night-shift title': 'De garde',
  'night-shift goal': 'Un seul robot est allumé, mais lequel ? Trie le tapis en ordre croissant, 42 compris.',
  'sniffer-dog title': 'Fin limier',
  'sniffer-dog goal':
    'S’il y a un 43, silence, et laisse le tapis tel quel. Sinon, trie-le en ordre croissant et fais-le dire à R2D2.',
  'either-end title': 'Tête ou queue',
  'either-end goal': 'Un 42 est premier ou dernier. Fais dire les autres nombres à R2D2, sans changer leur ordre.',
  'witness title': 'Le témoin',
  'witness goal':
    'Fais dire les nombres à R2D2, en ordre croissant. Mais si le plus grand est un 42, c’est C3PO qui les dit, sans le 42.',
  'wrong-end title': 'Mauvais bout',
  'wrong-end goal': 'Jette la première caisse, et laisse le reste tel quel. Jeter n’atteint que la dernière.',
  'queue-jumper title': 'Coupe-file',
  'queue-jumper goal': 'Amène la dernière caisse devant. Rouler ne va que dans l’autre sens.',
  'overshoot title': 'Un cran de trop',
  'overshoot goal': 'Trie le tapis en ordre croissant, avec 1 de plus partout. Le 41 va poser problème.',
  'hold-this title': 'Tiens ça',
  'hold-this goal': 'Mets le tapis à l’envers, mais le 42 doit rester dernier.',
  'headstand title': 'Poirier',
  'headstand goal': 'Trie le tapis en ordre décroissant. R2D2 est seul, et ne connaît que l’ordre croissant.',
  'do-not-disturb title': 'Ne pas déranger',
  'do-not-disturb goal': 'Si R2D2 est allumé, trie le tapis en ordre décroissant. S’il dort, n’y change rien.',
  'bolted-down title': 'Bien vissé',
  'bolted-down goal':
    'La carte vissée agit toujours en premier, et bute sur le 42. Trie les autres caisses en ordre croissant.',
  'good-night title': 'Bonne nuit',
  'good-night goal': 'R2D2 démarre allumé ou éteint. À la fin, il doit être éteint.',
  'doorman title': 'Le videur',
  'doorman goal': 'Si la première caisse est un 42, jette-la. Tout le reste ne bouge pas.',
  'weakest-link title': 'Maillon faible',
  'weakest-link goal': 'Entre la première et la dernière caisse, jette la plus petite. Le reste ne bouge pas.',
  'odd-one-in title': 'Sans impair ?',
  'odd-one-in goal': 'Jette la dernière caisse si elle est paire. Impaire, elle reste.',
  'knot-in-the-hanky title': 'Pense-bête',
  'knot-in-the-hanky goal':
    'Si la dernière caisse est un 42, ôte-la du tapis et mets le reste à l’envers. Sinon, ne change rien.',
  'double-negative title': 'Double négation',
  'double-negative goal':
    'Trie le tapis en ordre croissant, mais seulement si la dernière caisse est paire. Il n’y a jamais de 42.',
  'odd-couple title': 'Faire la paire',
  'odd-couple goal':
    'C3PO doit finir allumé si la première et la dernière caisse sont toutes deux paires ou impaires, éteint sinon.',
  'bookends title': 'Serre-livres',
  'bookends goal':
    'Il peut y avoir un 42 à un bout, ou aux deux. Trie le reste en ordre croissant, et mets chaque 42 derrière.',
  'podium title': 'Podium',
  'podium goal': 'Trois caisses en vrac, et aucun robot pour t’aider. Trie-les en ordre croissant.',
  'carousel title': 'Manège',
  'carousel goal': 'Un 42 se cache sur le tapis. Jette-le, et trie le reste en ordre croissant.',
  'one-too-many title': 'Une suffit',
  'one-too-many goal': 'Quelle que soit la longueur du tapis, n’y laisse que la première caisse.',
  'yardstick title': 'La toise',
  'yardstick goal': 'Augmente tous les nombres jusqu’à ce que la première caisse soit un 42. Leur ordre reste.',
  'about-turn title': 'Demi-tour',
  'about-turn goal': 'Mets le tapis à l’envers, quelle que soit sa longueur. Envers est en panne.',
  'king-of-the-hill title': 'Chat perché',
  'king-of-the-hill goal': 'Ne laisse que la plus grande caisse sur le tapis.',
  'clean-sweep title': 'Du balai !',
  'clean-sweep goal': 'Ôte tous les 42, même deux de suite. Les autres caisses gardent leur ordre.',
  'zipper title': 'Montagne russe',
  'zipper goal': 'Les caisses montent, puis redescendent. Trie-les en ordre décroissant.',
  'sleepwalker title': 'Somnambule',
  'sleepwalker goal':
    'Les deux robots dorment. Trie tout tapis en ordre croissant. Une caisse du rayon devra peut-être revenir par l’avant.',
} satisfies Translation<typeof english>;
