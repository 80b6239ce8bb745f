import type english from '../../en/play/duel-banter';
import type { Translation } from '../../phrases';

export default {
  'blaze hello': 'La prudenza è da fifoni!',
  'blaze hits': 'BUM!',
  'blaze hurts': 'Solo solletico!',
  'blaze presses': 'Dai! DAI!',
  'blaze fumbles': 'Lo rifarei!',
  'blaze gloats': 'Ah! Così mi piace!',
  'blaze wins': 'Mai rallentare!',
  'blaze loses': 'Chi ha tolto il suolo?',
  'bruno hello': 'Che vinca il migliore.',
  'bruno hits': 'Questo si sente.',
  'bruno hurts': 'Uff. Che botta.',
  'bruno presses': 'Ancora uno e basta.',
  'bruno fumbles': 'Oh, cavolo.',
  'bruno gloats': 'Capita a tutti.',
  'bruno wins': 'È ora di cena.',
  'bruno loses': 'Bella sfida!',
  'sage hello': 'Ho fatto i conti.',
  'sage hits': 'Come previsto.',
  'sage hurts': 'Assai improbabile.',
  'sage presses': 'I conti tornano.',
  'sage fumbles': 'Era la scelta giusta.',
  'sage gloats': 'Hai fatto i conti?',
  'sage wins': 'C.V.D.',
  'sage loses': 'Un’anomalia!',
} satisfies Translation<typeof english>;
