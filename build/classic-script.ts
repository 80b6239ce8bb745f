import type { Plugin } from 'vite';

/** One deferred classic script with everything inlined: what a sandboxed frame, a sub-folder and `file://` all accept. */
export function classicScript(): Plugin {
  return {
    name: 'classic-script',
    apply: 'build',
    config: () => ({
      base: './',
      build: {
        modulePreload: false,
        cssCodeSplit: false,
        assetsInlineLimit: () => true,
        rolldownOptions: { output: { format: 'iife' } },
      },
    }),
    transformIndexHtml: {
      order: 'post',
      handler: (html: string) => html.replace('type="module"', 'defer').replaceAll(' crossorigin', ''),
    },
  };
}
