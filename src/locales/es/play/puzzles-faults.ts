import type english from '../../en/play/puzzles-faults';
import type { Translation } from '../../phrases';

export default {
  'too-large': 'El archivo supera los 256 kB.',
  'not-text': 'No es un archivo de texto.',
  empty: 'El archivo está vacío.',
  'not-json': 'No es JSON válido: {detail}',
  'not-one-puzzle': 'El archivo debe tener un solo puzle: un objeto con "cards" y "tests", no una lista.',
  'missing-field': 'Falta el campo {field}.',
  'unknown-field': 'No existe el campo {field}.',
  'repeated-field': 'El campo {field} está dos veces, escrito de distinta forma.',
  'unknown-card': 'Error en el campo {field}. No existe la carta {value}.',
  'empty-field': 'Error en el campo {field}. No puede estar vacío.',
  'too-many': 'Error en el campo {field}. Admite hasta {limit} elementos.',
  'out-of-range': 'Error en el campo {field}. Debe ir de -{limit} a {limit}.',
  'wrong-field': 'Error en el campo {field}. {detail}',
  unsolvable: 'El puzle no tiene solución: ningún programa con estas cartas pasa todas las pruebas.',
  'out-of-reach': 'El puzle no tiene solución: ningún programa con estas cartas da lo que pide {field}.',
  'too-hard': 'No hay solución de hasta {limit} cartas, y ahí la búsqueda llegó a su límite.',
  'needs-no-cards': 'No hay nada que resolver: basta una fila vacía.',
  'unknown-keys': 'Se omite, quizá por una errata: {keys}',
} satisfies Translation<typeof english>;
