import { linkHost } from '../../src/app/host/host-link';
import { testApp } from './apps';

const GAMES = [
  { id: 'pacman', modes: [{ id: 'time-trial', levels: [true, false, true], remembersLevel: true }] },
  { id: 'cards', modes: ['plain', 'fancy'].map((id) => ({ id, levels: [] })) },
];

/** An app that is linked to a host. `page` collects what a browser would show. */
export function linked(store = undefined, needs = {}) {
  const test = testApp(store, { games: GAMES });
  const { app, host, sent } = test;
  const page = { colors: undefined, lateSaves: 0 };
  linkHost(app, host, {
    games: GAMES,
    readColor: (text) => /^#[\da-f]{6}$/.exec(text)?.[0],
    showColors: (colors) => Object.assign(page, { colors }),
    saySaveIsLate: () => page.lateSaves++,
    ...needs,
  });
  const state = () => [
    app.navigation.route.value,
    app.selection.choice.value,
    app.sound.isMuted.value,
    app.pauses.any.value,
    app.seeds.next(),
    app.hosting.wishes,
    app.saves.all,
    page.colors,
  ];
  return {
    ...test,
    page,
    state,
    post: (type, fields = {}) => host.post({ trio: 1, type, ...fields }),
    types: () => sent.map(({ type }) => type).join(' '),
  };
}
