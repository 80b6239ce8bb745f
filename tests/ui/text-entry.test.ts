import { expect, it } from 'vitest';
import { withNextAccent } from '../../src/ui/accents';

it("a pad's accent key leads through every form of the last letter, and back", () => {
  const formsOf = (text) => {
    const forms = [withNextAccent(text)];
    while (forms.at(-1) !== text) forms.push(withNextAccent(forms.at(-1)));
    return forms.join(' ');
  };
  expect(['Joa', 'E', 'Nin', 'Gros', 'S', 'R2', ''].map(formsOf)).toEqual([
    'Joá Joà Joâ Joã Joä Joa',
    'É È Ê Ë E',
    'Niñ Nin',
    'Groß Gros',
    'S',
    'R2',
    '',
  ]);
});
