import type english from '../../en/play/puzzles-faults';
import type { Translation } from '../../phrases';

export default {
  'too-large': 'O arquivo passa de 256 kB.',
  'not-text': 'Não é um arquivo de texto.',
  empty: 'Arquivo vazio.',
  'not-json': 'Não é um JSON válido: {detail}',
  'not-one-puzzle': 'O arquivo deve ter um só enigma: um objeto com "cards" e "tests", não uma lista.',
  'missing-field': 'Falta o campo {field}.',
  'unknown-field': 'Não existe o campo {field}.',
  'repeated-field': 'O campo {field} aparece duas vezes, com grafias diferentes.',
  'unknown-card': 'Erro no campo {field}. Não existe a carta {value}.',
  'empty-field': 'Erro no campo {field}. Ele não pode ficar vazio.',
  'too-many': 'Erro no campo {field}. Cabem até {limit} itens.',
  'out-of-range': 'Erro no campo {field}. Deve ir de -{limit} a {limit}.',
  'wrong-field': 'Erro no campo {field}. {detail}',
  unsolvable: 'O enigma não tem solução: nenhum programa com estas cartas passa em todos os testes.',
  'out-of-reach': 'O enigma não tem solução: nenhum programa com estas cartas dá o que {field} pede.',
  'too-hard': 'Não há solução com até {limit} cartas, e aí a busca chegou ao limite.',
  'needs-no-cards': 'Não há o que resolver: uma fila vazia já passa.',
  'unknown-keys': 'Ignorado, talvez por erro de digitação: {keys}',
} satisfies Translation<typeof english>;
