import 'virtual:font-rest.css';

// Decoded ahead of its first use. The build would also drop a module that held nothing but its stylesheet.
export const decoded = document.fonts.load('1em "Fredoka Rest"');
