import type { Plugin } from 'vite';

/** By file of Phaser's source: code that runs at every start, and what takes its place. */
const REPLACED: Readonly<Record<string, readonly [RegExp, string]>> = {
  'core/Game.js': [/^( {4}addVisibilityHandlers: )function[\s\S]*?^ {4}\}/m, '$1function () {}'],
  'device/Features.js': [/!!localStorage\.getItem/, 'false'],
};

/** Takes Phaser's own use of the Page Visibility API and of storage out, for a portal that forbids both. */
export function withoutBrowserHooks(): Plugin {
  return {
    name: 'without-browser-hooks',
    enforce: 'pre',
    transform: {
      filter: { id: /\/phaser\/src\// },
      handler(code, id) {
        const replaced = REPLACED[id.replace(/^.*\/phaser\/src\//, '')];
        return replaced && code.replace(...replaced);
      },
    },
  };
}
