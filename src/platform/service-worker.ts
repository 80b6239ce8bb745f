import { precacheAndRoute } from 'workbox-precaching';

/** Filled in by the build. */
declare const SITE_FILES: (string | { url: string; revision: string })[];
declare const self: EventTarget & { skipWaiting(): Promise<void>; clients: { claim(): Promise<void> } };

// The address's parameters only say how the game starts.
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });
// A new version can take over under a running game: one that is in use has fetched all its parts, and an untouched one reloads.
self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', () => void self.clients.claim());
