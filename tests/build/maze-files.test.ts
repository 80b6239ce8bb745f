import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { listMazeFiles } from '../../build/maze-files';
import { FILES } from '../../src/app/pacman/catalogue';

describe('rule 1: the menu offers', () => {
  it('the three shipped mazes', () => {
    expect(FILES.slice(0, 3)).toMatchObject([
      { id: 'level1.txt', name: 'Patio', problems: [] },
      { id: 'level2.txt', name: 'Plaza', problems: [] },
      { id: 'level3.txt', name: 'Metro', problems: [] },
    ]);
  });

  it('any further file put beside them, after the numbered ones', () => {
    const folder = mkdtempSync(join(tmpdir(), 'mazes-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    mkdirSync(join(folder, 'drafts'));
    for (const file of ['attic.TXT', 'level10.txt', 'level2.txt', 'level2.txt~', '.DS_Store', 'README.md', 'zoo']) {
      writeFileSync(join(folder, file), 'XXXX\nX*.X\nXXXX');
    }
    expect(listMazeFiles(folder)).toEqual(['level2.txt', 'level10.txt', 'attic.TXT', 'zoo']);
  });
});
