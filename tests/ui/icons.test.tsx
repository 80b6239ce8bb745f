import { toChildArray } from 'preact';
import { describe, expect, it } from 'vitest';
import table from '../../assets/classic/icons.json';
import { fromTheme, pictureAddress } from '../../src/theme/look';
import { formatTime } from '../../src/ui/format';
import { phrasebook } from '../../src/ui/phrasebook';
import { mazeOf } from '../support/mazes';

const words = phrasebook({ chase: 'Ω chases ᗧ in {maze}' }, { chase: 'In {maze} jagt Ω 🎮' });
const shown = (children) =>
  toChildArray(children)
    .map((part) => (part.props ? `[${part.props.name}]` : part))
    .join('');

describe('rule 10: the icon table', () => {
  it('maps single characters to pictures that exist', () => {
    expect(Object.keys(table)).toContain('Ω');
    for (const character of Object.keys(table)) {
      expect([...character]).toHaveLength(1);
      expect(pictureAddress(fromTheme('icons', character))).toMatch(/^data:image\//);
    }
  });

  it('shows them inline in any phrase', () => {
    expect(shown(words.in('en')('chase', { maze: 'Patio' }))).toBe(
      '[pacman/smart-ghost] chases [pacman/player] in Patio',
    );
    expect(shown(words.in('de')('chase', { maze: 'Patio' }))).toBe('In Patio jagt [pacman/smart-ghost] [ui/gamepad]');
  });

  it("never expands a player's own text", () => {
    const { name } = mazeOf(['My ★ {maze} Ω', 'XXXX', 'X*.X', 'XXXX']);
    expect(shown(words.in('en')('chase', { maze: name }))).toMatch(/ in My ★ \{maze\} Ω$/);
    expect(words.in('de').plain('chase', { maze: name })).toBe('In My ★ {maze} Ω jagt');
  });
});

it('writes times as a stopwatch does', () => {
  expect([formatTime(65_309, 'en'), formatTime(59_999, 'de', 1), formatTime(0, 'en')]).toEqual([
    '1:05.30',
    '0:59,9',
    '0:00.00',
  ]);
});
