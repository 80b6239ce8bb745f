import type english from '../../en/play/duel-banter';
import type { Translation } from '../../phrases';

export default {
  'blaze hello': 'Vorsicht ist für Feiglinge!',
  'blaze hits': 'RUMMS!',
  'blaze hurts': 'Das kitzelt nur!',
  'blaze presses': 'Mehr! MEHR!',
  'blaze fumbles': 'War es wert!',
  'blaze gloats': 'Ha! Ganz mein Stil!',
  'blaze wins': 'Niemals bremsen!',
  'blaze loses': 'Wo ist der Boden hin?',
  'bruno hello': 'Auf einen fairen Kampf.',
  'bruno hits': 'Der hat gesessen.',
  'bruno hurts': 'Uff. Guter Arm.',
  'bruno presses': 'Einer geht noch.',
  'bruno fumbles': 'Ach, Mist.',
  'bruno gloats': 'Passiert jedem mal.',
  'bruno wins': 'Zeit fürs Abendbrot.',
  'bruno loses': 'Gut gekämpft!',
  'sage hello': 'Ich habe nachgerechnet.',
  'sage hits': 'Wie berechnet.',
  'sage hurts': 'Höchst unwahrscheinlich.',
  'sage presses': 'Die Quote stimmt.',
  'sage fumbles': 'Trotzdem richtig.',
  'sage gloats': 'Nicht nachgerechnet?',
  'sage wins': 'Q.e.d.',
  'sage loses': 'Ein Ausreißer!',
} satisfies Translation<typeof english>;
