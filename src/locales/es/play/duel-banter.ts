import type english from '../../en/play/duel-banter';
import type { Translation } from '../../phrases';

export default {
  'blaze hello': '¿Cuidado? ¿Qué es eso?',
  'blaze hits': '¡BUM!',
  'blaze hurts': '¡Solo cosquillas!',
  'blaze presses': '¡Más! ¡MÁS!',
  'blaze fumbles': '¡Qué más da!',
  'blaze gloats': '¡Ja! ¡Así me gusta!',
  'blaze wins': '¡Nunca frenes!',
  'blaze loses': '¿Quién me empujó?',
  'bruno hello': 'Juego limpio, ¿eh?',
  'bruno hits': 'Esa sí contó.',
  'bruno hurts': 'Uf. Buen brazo.',
  'bruno presses': 'Una más y listo.',
  'bruno fumbles': 'Vaya, vaya.',
  'bruno gloats': 'A todos nos pasa.',
  'bruno wins': 'Hora de cenar.',
  'bruno loses': '¡Bien jugado!',
  'sage hello': 'Ya hice las cuentas.',
  'sage hits': 'Lo previsto.',
  'sage hurts': 'Muy improbable.',
  'sage presses': 'Los datos mandan.',
  'sage fumbles': 'Era lo correcto.',
  'sage gloats': '¿Hiciste las cuentas?',
  'sage wins': 'Obvio.',
  'sage loses': '¡Una anomalía!',
} satisfies Translation<typeof english>;
