import type { App } from '../app/app';
import { type LinkNeeds, linkHost } from '../app/host/host-link';
import type { Host } from '../app/ports';
import { look } from '../theme/look';

/** A canvas takes nothing but a colour, so no `var()` or `url()` gets through, and it writes an opaque one in hex. */
function readColor(text: string): string | undefined {
  const context = document.createElement('canvas').getContext('2d');
  if (!context || /currentcolor/i.test(text)) return undefined;
  context.fillStyle = 'transparent';
  context.fillStyle = text;
  return context.fillStyle.startsWith('#') ? context.fillStyle : undefined;
}

export function linkHostPage(app: App, host: Host, needs: Omit<LinkNeeds, 'readColor' | 'showColors'>): void {
  // Unlike a <style>, this needs nothing from the Content-Security-Policy.
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  let shown = '';
  linkHost(app, host, {
    ...needs,
    readColor,
    showColors(colors = {}) {
      const tokens = Object.entries(colors)
        .map(([name, color]) => `--${name}:${color};`)
        .join('');
      if (tokens === shown) return;
      shown = tokens;
      // They outrank a theme's, and give way to the player's high contrast.
      sheet.replaceSync(`:root:root[data-contrast=normal]{${tokens}}`);
      // The canvas's pictures are drawn again.
      look.value = { ...look.peek() };
    },
  });
}
