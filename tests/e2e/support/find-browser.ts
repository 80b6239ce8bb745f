import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { PORTALS } from '../../../build/editions';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

function usualPlaces() {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': programFilesX86 } = process.env;
  return [
    // It opens a page in half the time that the full browser takes.
    '/usr/bin/chromium-headless-shell',
    ...PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name))),
    '/usr/bin/chromium',
    '/opt/google/chrome/chrome',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, programFilesX86, LOCALAPPDATA].flatMap((folder) =>
      folder ? [join(folder, 'Google/Chrome/Application/chrome.exe')] : [],
    ),
    chromium.executablePath(),
  ];
}

function run(command, args) {
  execFileSync(command, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

const IS_ROOT = process.getuid?.() === 0;

/** Returns whether this machine allows it. */
function installFromDebian(name) {
  // Ubuntu has that file too, but its browser packages only point at snaps.
  if (!IS_ROOT || !existsSync('/etc/debian_version') || existsSync('/etc/lsb-release')) return false;
  console.log(`Installing Debian's ${name}.`);
  run('apt-get', ['update', '-qq']);
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', name]);
  return true;
}

function install() {
  if (installFromDebian('chromium-headless-shell')) return;
  console.log("No Chrome or Chromium found. Installing Playwright's.");
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
  run(process.execPath, [cli, 'install', ...(IS_ROOT ? ['--with-deps'] : []), 'chromium']);
}

/** CHROME_PATH, then the usual places, then a fresh install. */
export function findBrowser() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH) {
    if (!existsSync(CHROME_PATH)) throw new Error(`CHROME_PATH is set to ${CHROME_PATH}, but there is no such file.`);
    return CHROME_PATH;
  }
  if (!usualPlaces().some(existsSync)) install();
  const found = usualPlaces().find(existsSync);
  if (!found)
    throw new Error('No browser was found, even after installing one. Set CHROME_PATH to Chrome or Chromium.');
  return found;
}

/** Without WebGL, Phaser draws on a 2D canvas, which is far quicker where there is no GPU. */
export function launchOptions(renderer: 'canvas' | 'webgl', moreArgs: string[] = []) {
  return {
    executablePath: findBrowser(),
    args: [
      '--disable-quic',
      `--host-resolver-rules=${NO_PORTALS}`,
      ...(renderer === 'canvas' ? ['--disable-3d-apis', '--disable-gpu'] : []),
      ...moreArgs,
    ],
  };
}

/** FIREFOX_PATH, then the usual places, then Debian's package. Undefined where there is none to be had. */
export function findFirefox() {
  const places = [
    process.env.FIREFOX_PATH ?? '',
    '/usr/bin/firefox-esr',
    '/usr/bin/firefox',
    '/Applications/Firefox.app/Contents/MacOS/firefox',
  ];
  if (!places.some(existsSync)) installFromDebian('firefox-esr');
  return places.find(existsSync);
}

/** Even a test that forgets its stand-in cannot reach a portal's SDK. */
const NO_PORTALS = Object.values(PORTALS)
  .flatMap(({ sdk }) => (sdk ? `MAP ${new URL(sdk).hostname} ~NOTFOUND` : []))
  .join(',');
