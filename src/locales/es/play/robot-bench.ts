import type english from '../../en/play/robot-bench';
import type { Translation } from '../../phrases';

export default {
  robot: 'Robot',
  id: 'N.º de serie {id}',
  numbers: 'Números',
  shuffle: 'Mezclar',
  enterNumbers: 'Hasta 12 enteros',
  lastLine: 'Dijo',
  lastException: 'Última alarma',
  'about r2d2': 'Ordena las cajas de menor a mayor. Habla así: 1,2,3',
  'about c3po': 'Ordena las cajas de mayor a menor. Habla así: 3;2;1',
  'about nexus6': 'Duerme como un tronco. Ni su botón la despierta.',
  addMagic: 'Pon un 42',
  toTry: 'Para probar',
  'try wake': 'Despierta a un robot con On/Off.',
  'try sort': 'Pulsa Piensa y mira cómo ordena.',
  'try speak': 'Haz que lea las cajas en voz alta.',
  'try reverse': 'Pon la caja mayor delante.',
  'try crash': 'Bloquea a un robot con un 42.',
  'try pris': 'Prueba On/Off con Pris.',
  'earlier magic': 'Antes, {robot} vio un 42 y se colgó.',
  'earlier off': 'Antes, {robot} dormía y no oyó una orden.',
  codeName: 'En programación se llama {name}',
  triedPris: 'Pris sigue dormida. ¡Nada la despierta!',
  allTried: '★ ¡Lo has probado todo!',
  stay: 'Seguir aquí',
} satisfies Translation<typeof english>;
