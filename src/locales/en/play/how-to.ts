export default {
  controls: 'Controls',
  keyboard: 'Keyboard',
  pad: 'Gamepad',
  touch: 'Touch',
  button: 'Button',
  tap: 'Tap',
  swipe: 'Swipe',
  drag: 'Drag',
} as const;
