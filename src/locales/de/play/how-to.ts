import type english from '../../en/play/how-to';
import type { Translation } from '../../phrases';

export default {
  controls: 'Steuerung',
  keyboard: 'Tastatur',
  pad: 'Gamepad',
  touch: 'Touch',
  button: 'Knopf',
  tap: 'Tippen',
  swipe: 'Wischen',
  drag: 'Ziehen',
} satisfies Translation<typeof english>;
