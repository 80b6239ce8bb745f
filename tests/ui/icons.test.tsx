import { toChildArray } from 'preact';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import table from '../../assets/classic/icons.json';
import { foldersOf } from '../../build/read-theme';
import { noteKeys } from '../../src/app/words/phrase-places';
import { loadLanguage } from '../../src/app/words/translations';
import { fromTheme } from '../../src/theme/look';
import { loadFolders } from '../../src/theme/packs';
import { formatTime } from '../../src/ui/format';
import { phrasebook } from '../../src/ui/phrasebook';
import { withoutIcons } from '../../src/ui/picture';
import { mazeOf } from '../support/mazes';

vi.mock('virtual:catalogues', () => ({
  default: { de: { menu: async () => ({ default: { 'menu/sample': ['In {maze} jagt 👻 🎮'] } }) } },
}));
beforeAll(() => Promise.all([loadLanguage('de'), loadFolders(foldersOf('classic'))]));

const words = phrasebook(noteKeys('menu/sample', { chase: '👻 chases 🟡 in {maze}' }), 'sample');
const shown = (children) =>
  toChildArray(children)
    .map((part) => (part.props ? `[${part.props.name}]` : part))
    .join('');

describe('rule 10: the icon table', () => {
  it('maps single characters to pictures that exist', () => {
    expect(Object.keys(table)).toContain('👻');
    for (const character of Object.keys(table)) {
      expect([...character]).toHaveLength(1);
      expect(fromTheme('pictures', fromTheme('icons', character))).toMatch(/^data:image\//);
    }
  });

  it('uses no letter, number or punctuation of any script, in any theme', () => {
    const tables = import.meta.glob('../../assets/*/icons.json', { eager: true, import: 'default' });
    const characters = Object.values(tables).flatMap(Object.keys);
    expect(characters).toContain('👻');
    expect(characters.filter((character) => /[\p{L}\p{N}\p{P}]/u.test(character))).toEqual([]);
    expect(withoutIcons('👻Жизни, Ωmega')).toBe('Жизни, Ωmega');
  });

  it('shows them inline in any phrase', () => {
    expect(shown(words.in('en')('chase', { maze: 'Patio' }))).toBe(
      '[pacman/smart-ghost] chases [pacman/player] in Patio',
    );
    expect(shown(words.in('de')('chase', { maze: 'Patio' }))).toBe('In Patio jagt [pacman/smart-ghost] [ui/gamepad]');
  });

  it("never expands a player's own text", () => {
    const { name } = mazeOf(['My ★ {maze} 👻', 'XXXX', 'X*.X', 'XXXX']);
    expect(shown(words.in('en')('chase', { maze: name }))).toMatch(/ in My ★ \{maze\} 👻$/);
    expect(words.in('de').plain('chase', { maze: name })).toBe('In My ★ {maze} 👻 jagt');
  });
});

it('writes times as a stopwatch does', () => {
  expect([formatTime(65_309, 'en'), formatTime(59_999, 'de', 1), formatTime(0, 'en')]).toEqual([
    '1:05.30',
    '0:59,9',
    '0:00.00',
  ]);
});
