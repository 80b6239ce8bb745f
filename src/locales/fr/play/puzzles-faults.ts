import type english from '../../en/play/puzzles-faults';
import type { Translation } from '../../phrases';

export default {
  'too-large': 'Le fichier dépasse 256 ko.',
  'not-text': 'Pas un fichier texte.',
  empty: 'Le fichier est vide.',
  'not-json': 'Ce JSON n’est pas valide : {detail}',
  'not-one-puzzle': 'Le fichier doit contenir une énigme : un objet avec "cards" et "tests", pas une liste.',
  'missing-field': 'Il manque le champ {field}.',
  'unknown-field': 'Le champ {field} n’existe pas.',
  'repeated-field': 'Le champ {field} figure deux fois, écrit différemment.',
  'unknown-card': 'Le champ {field} est faux. La carte {value} n’existe pas.',
  'empty-field': 'Le champ {field} est faux. Il ne doit pas être vide.',
  'too-many': 'Le champ {field} est faux. Il admet {limit} éléments au plus.',
  'out-of-range': 'Le champ {field} est faux. Il doit aller de -{limit} à {limit}.',
  'wrong-field': 'Le champ {field} est faux. {detail}',
  unsolvable: 'Énigme insoluble : aucun programme fait de ces cartes ne passe tous les tests.',
  'out-of-reach': 'Énigme insoluble : aucun programme fait de ces cartes ne donne ce que {field} demande.',
  'too-hard': 'Pas de solution jusqu’à {limit} cartes, où la recherche a atteint sa limite.',
  'needs-no-cards': 'Rien à résoudre : une rangée vide réussit déjà.',
  'unknown-keys': 'Ignoré, et peut-être mal écrit : {keys}',
} satisfies Translation<typeof english>;
