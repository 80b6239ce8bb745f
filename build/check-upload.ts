import { PORTALS, type PortalEdition } from './editions.ts';
import type { Files } from './files-in.ts';

const SDK_NAMES = { poki: 'PokiSDK', crazygames: 'CrazyGames', youtube: 'ytgame' };

/** Every reason for which a portal would turn these files down. */
export function uploadFaults(portal: keyof typeof PORTALS, files: Files): string[] {
  const { sdk, limits, banned = {} }: PortalEdition = PORTALS[portal];
  const paths = Object.keys(files);
  const sizes = Object.values(files).map(({ length }) => length);
  const textOf = (path: string): string => new TextDecoder().decode(files[path]);
  const over = (what: string, value: number, limit = Infinity): string[] =>
    value > limit ? [`${what} is ${value}, and the limit is ${limit}.`] : [];
  const scripts = paths
    .filter((path) => path.endsWith('.js'))
    .map(textOf)
    .join('\n');
  const page = textOf('index.html');
  const addresses = [...page.matchAll(/\b(?:src|href)="(?!data:)([^"]*)"/g)].map(([, address = '']) => address);

  return [
    ...(files['index.html'] ? [] : ['There is no index.html at the root.']),
    ...over('The number of files', paths.length, limits.files),
    ...over(
      'The size in bytes',
      sizes.reduce((sum, size) => sum + size, 0),
      limits.bytes,
    ),
    ...over('The size of the largest file', Math.max(...sizes), limits.fileBytes),
    ...over('The length of the longest path', Math.max(...paths.map(({ length }) => length)), limits.pathLength),
    ...addresses
      .filter((address) => address !== sdk && !files[address.replace(/^\.\//, '')])
      .map((address) => `index.html asks for ${address}, which is not in the zip.`),
    ...(sdk && !addresses.includes(sdk) ? ['index.html does not load the SDK.'] : []),
    ...paths.filter((path) => limits.path?.test(path) === false).map((path) => `The name ${path} is not allowed.`),
    ...Object.entries(banned)
      .filter(([, pattern]) => pattern.test(scripts))
      .map(([name]) => `It uses ${name}.`),
    ...(scripts.includes('serviceWorker') ? ['It uses a service worker.'] : []),
    ...Object.entries(SDK_NAMES)
      .filter(([other, name]) => other !== portal && scripts.includes(name))
      .map(([other]) => `It holds the adapter for ${other}.`),
  ];
}
