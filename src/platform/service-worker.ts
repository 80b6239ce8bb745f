import { precacheAndRoute } from 'workbox-precaching';

/** Filled in by the build. */
declare const SITE_FILES: { url: string; revision: string }[];
declare const self: EventTarget & { skipWaiting(): Promise<void>; clients: { claim(): Promise<void> } };

// The address's parameters only say how the game starts.
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });
// A running game has loaded all that it needs, so a new version can take over under it.
self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', () => void self.clients.claim());
