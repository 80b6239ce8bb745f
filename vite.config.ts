import { defineConfig } from 'vite';
import { packageConfig } from './build/package.ts';
import { siteConfig } from './build/site.ts';

export default defineConfig(({ mode }) =>
  mode === 'package' ? packageConfig('dist/lib') : siteConfig('levels/pacman', 'dist/web'),
);
