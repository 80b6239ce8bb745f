import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

// Stylesheets stay once they have loaded, so the later of two such animations would replace the other on every screen.
it('no two animations have the same name', () => {
  const names = readdirSync('src', { recursive: true })
    .filter((file) => file.endsWith('.css'))
    .flatMap((file) => readFileSync(`src/${file}`, 'utf8').match(/(?<=@keyframes )[\w-]+/g) ?? []);
  expect(names).toContain('fade-in');
  expect(names.filter((name, index) => names.indexOf(name) < index)).toEqual([]);
});
