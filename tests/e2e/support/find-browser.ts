import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

function usualPlaces() {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': programFilesX86 } = process.env;
  return [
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

function install() {
  // Ubuntu has that file too, but its Chromium package only points at a snap.
  const isDebian = existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
  const isRoot = process.getuid?.() === 0;
  if (isRoot && isDebian) {
    console.log("No Chrome or Chromium found. Installing Debian's.");
    run('apt-get', ['update', '-qq']);
    run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium']);
  } else {
    console.log("No Chrome or Chromium found. Installing Playwright's.");
    const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
    run(process.execPath, [cli, 'install', ...(isRoot ? ['--with-deps'] : []), 'chromium']);
  }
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
export function launchOptions(renderer: 'canvas' | 'webgl') {
  return {
    executablePath: findBrowser(),
    args: ['--disable-quic', ...(renderer === 'canvas' ? ['--disable-3d-apis', '--disable-gpu'] : [])],
  };
}
