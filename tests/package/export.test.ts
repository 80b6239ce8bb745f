// Exports of the real site, whose service worker lists its files.
import { createHash } from 'node:crypto';
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeAll, beforeEach, expect, it, vi } from 'vitest';
import { currentSite } from '../../build/current-builds';
import { filesIn } from '../../build/files-in';
import { exportCommand } from '../../src/cli/site/export-command';

vi.mock('../../src/cli/site/site-folder', () => ({ siteFolder: () => site }));

let [site, folder] = ['', ''];
const at = (file) => join(folder, file);
const hashOf = (content) => createHash('sha256').update(content).digest('hex').slice(0, 12);
const hashesIn = (path) =>
  Object.fromEntries(Object.entries(filesIn(path)).map(([file, bytes]) => [file, hashOf(bytes)]));

beforeAll(async () => {
  site = await currentSite('web');
}, 120_000);
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'trio-export-'));
  cpSync(site, folder, { recursive: true });
});
afterEach(() => rmSync(folder, { recursive: true }));

/** Makes the export one of an earlier release, in which `file` had this text. */
function outdate(file, text) {
  const worker = readFileSync(at('sw.js'), 'utf8').replace(hashOf(readFileSync(at(file))), hashOf(text));
  writeFileSync(at('sw.js'), worker);
  writeFileSync(at(file), text);
}

it("replaces an earlier release, removes its assets, and leaves the user's own files", () => {
  for (const file of ['index.html', 'embed.js', 'version.js']) outdate(file, 'old');
  const asset = Object.keys(hashesIn(site)).find((file) => file.startsWith('assets/'));
  writeFileSync(at('sw.js'), readFileSync(at('sw.js'), 'utf8').replace(asset, 'assets/old-AbCd123.js'));
  rmSync(at(asset));
  for (const file of ['assets/old-AbCd123.js', 'assets/my-logotype.png', 'portal.html']) writeFileSync(at(file), 'x');
  exportCommand.run([folder]);
  expect(hashesIn(folder)).toEqual({
    ...hashesIn(site),
    'assets/my-logotype.png': hashOf('x'),
    'portal.html': hashOf('x'),
  });
});

it.each([/^index\.html/, /^embed\.js/, /^manifest\.json/, /^assets.*css$/])(
  'writes nothing where %s has been edited, unless forced',
  (name) => {
    const file = Object.keys(hashesIn(site)).find((each) => name.test(each));
    appendFileSync(at(file), 'my line');
    outdate('version.js', 'old');
    const before = hashesIn(folder);
    expect(() => exportCommand.run([folder])).toThrow(`${at(file)} has been edited`);
    expect(hashesIn(folder)).toEqual(before);
    exportCommand.run([folder, '--force']);
    expect(hashesIn(folder)).toEqual(hashesIn(site));
  },
);

it('keeps an edited file that the game no longer uses, and says so', () => {
  writeFileSync(at('sw.js'), readFileSync(at('sw.js'), 'utf8').replace('version.js', 'gone.js'));
  rmSync(at('version.js'));
  writeFileSync(at('gone.js'), 'mine');
  const warn = vi.spyOn(console, 'error').mockReturnValue();
  exportCommand.run([folder]);
  expect([readFileSync(at('gone.js'), 'utf8'), warn.mock.calls]).toEqual([
    'mine',
    [[expect.stringContaining('gone.js')]],
  ]);
});
