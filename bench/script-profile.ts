// Which of the game's files the script's time goes to.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CDPSession } from '@playwright/test';
import { build, type Plugin } from 'vite';
import { siteConfig } from '../build/site';

/** The first pattern that matches a file names its part. */
const PARTS: Readonly<Record<string, RegExp>> = {
  Drawing: /engine\/redraw|phaser\/src\/renderer/,
  Rules: /domain\/|arcade-contacts/,
  Sound: /audio|sound/,
  Pads: /platform\/input/,
  'Status bar': /preact|scoreboard|\.tsx$|src\/ui\//,
  'Moving sprites': /entities\/|engine\//,
  'Frame loop': /frames\/|tick-loop/,
};

/** Unminified, so that the bundler's comments still say which file each line is from. */
export async function buildReadable(folder: string): Promise<void> {
  const config = siteConfig('levels/pacman', folder);
  const plugins = config.plugins?.filter((plugin) => (plugin as Plugin)?.name !== 'trim-engine');
  const rolldownOptions = { ...config.build?.rolldownOptions, experimental: { attachDebugInfo: 'simple' } } as const;
  await build({
    ...config,
    plugins,
    build: { ...config.build, minify: false, rolldownOptions },
    configFile: false,
    logLevel: 'error',
  });
}

function fileOfEachLine(script: string): string[] {
  let file = '';
  return script.split('\n').map((line) => {
    file = /^\/\/ ((?:src|node_modules)\/\S+)$/.exec(line)?.[1] ?? file;
    return file;
  });
}

/** Milliseconds by part. A call into Phaser or the browser counts for the nearest caller that is in a part. */
export async function profileScript(
  devTools: CDPSession,
  folder: string,
  during: () => Promise<unknown>,
): Promise<Map<string, number>> {
  await devTools.send('Profiler.enable');
  await devTools.send('Profiler.setSamplingInterval', { interval: 200 });
  await devTools.send('Profiler.start');
  await during();
  const { nodes, samples = [], timeDeltas = [] } = (await devTools.send('Profiler.stop')).profile;

  const scripts = new Set(nodes.flatMap(({ callFrame }) => /assets\/.*/.exec(callFrame.url)?.[0] ?? []));
  const lines = new Map([...scripts].map((name) => [name, fileOfEachLine(readFileSync(join(folder, name), 'utf8'))]));
  const partOfNode = new Map<number, string | undefined>();
  // A caller is listed before what it calls.
  for (const { id, callFrame, children = [] } of nodes) {
    const file = lines.get(/assets\/.*/.exec(callFrame.url)?.[0] ?? '')?.[callFrame.lineNumber];
    const own = file && Object.keys(PARTS).find((name) => PARTS[name].test(file));
    const part = own || (partOfNode.get(id) ?? (file && 'Other'));
    for (const each of [id, ...children]) partOfNode.set(each, part);
  }
  const times = new Map<string, number>();
  samples.forEach((id, index) => {
    const part = partOfNode.get(id);
    if (part) times.set(part, (times.get(part) ?? 0) + timeDeltas[index] / 1000);
  });
  return times;
}
