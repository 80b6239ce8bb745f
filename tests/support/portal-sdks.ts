// Stand-ins for the portals' SDKs, which note every call that breaks the documented order. Each function is whole in
// itself, so that a browser test can serve its text as the SDK's script. `mood` is how the SDK misbehaves, if at all.
// A break that has shown no sign of life for half a minute is forgotten. `link` is what the portal's address carries.

function pokiStandIn(mood, { language = 'en', link = {} } = {}) {
  const spy = { calls: [], faults: [], ad: undefined, pill: [0, 24] };
  let phase = 'new';
  let breakEnds = 0;
  const call = (name, from, to) => {
    spy.calls.push(name);
    if (!from.includes(phase)) spy.faults.push(`${name} while ${phase}`);
    if (Date.now() < breakEnds) spy.faults.push(`${name} in a break`);
    phase = to;
    if (mood === 'throws' && name !== 'init') throw new Error('Poki is broken');
  };
  const sdk = {
    async init() {
      call('init', ['new'], 'starting');
      await (mood === 'init hangs' ? new Promise(() => undefined) : undefined);
      await (mood === 'slow' ? new Promise((resolve) => setTimeout(resolve, 5000)) : undefined);
      phase = 'loading';
      if (mood === 'rejects') throw new Error('An ad blocker');
    },
    gameLoadingFinished: () => call('loaded', ['loading'], 'loaded'),
    gameplayStart: () => call('start', ['loaded', 'stopped'], 'playing'),
    gameplayStop: () => call('stop', ['playing'], 'stopped'),
    commercialBreak(onStart) {
      call('ad', ['stopped'], 'stopped');
      if (mood === 'rejects') return Promise.reject(new Error('No ad'));
      breakEnds = Date.now() + 30_000;
      return new Promise((resolve) => {
        spy.ad = {
          start() {
            onStart();
            breakEnds = Date.now() + 30_000;
          },
          end() {
            breakEnds = 0;
            resolve();
          },
        };
      });
    },
    getLanguage: () => language,
    shareableURL: async (params) => `https://portal.example/game?${new URLSearchParams(params)}`,
    getURLParam: (name) => link[name] ?? '',
    movePill(...place) {
      spy.pill = place;
    },
  };
  if (mood === 'init throws') sdk.init = () => JSON.parse('broken');
  return { sdk, spy, globals: { PokiSDK: sdk } };
}

function crazyGamesStandIn(mood, { language = 'en-US', link = {} } = {}) {
  let breakEnds = 0;
  const spy = { calls: [], faults: [], ad: undefined, data: {}, cheers: 0, changeSettings: undefined };
  let phase = 'new';
  const use = (name) => {
    if (['new', 'starting'].includes(phase) || Date.now() < breakEnds || mood === 'disabled')
      spy.faults.push(`${name} while ${phase}`);
    if (mood === 'throws' || mood === 'disabled') throw new Error('CrazyGames is broken');
  };
  const call = (name, from, to) => {
    spy.calls.push(name);
    if (!from.includes(phase) || mood === 'disabled') spy.faults.push(`${name} while ${phase}`);
    if (Date.now() < breakEnds) spy.faults.push(`${name} in a break`);
    phase = to;
    if (mood === 'throws' && name !== 'init') throw new Error('CrazyGames is broken');
  };
  const sdk = {
    environment: mood === 'disabled' ? 'disabled' : 'crazygames',
    async init() {
      phase = 'starting';
      spy.calls.push('init');
      await (mood === 'init hangs' ? new Promise(() => undefined) : undefined);
      await (mood === 'slow' ? new Promise((resolve) => setTimeout(resolve, 5000)) : undefined);
      if (mood === 'rejects') throw new Error('No connection');
      phase = 'started';
    },
    game: {
      loadingStart() {
        use('loadingStart');
        phase = 'loading';
      },
      loadingStop: () => call('loaded', ['loading'], 'loaded'),
      gameplayStart: () => call('start', ['loaded', 'stopped'], 'playing'),
      gameplayStop: () => call('stop', ['playing'], 'stopped'),
      happytime() {
        use('happytime');
        spy.cheers++;
      },
      inviteLink: (params) => `https://portal.example/game?${new URLSearchParams(params)}`,
      getInviteParam(name) {
        use('getInviteParam');
        return link[name] ?? null;
      },
      settings: { muteAudio: false },
      addSettingsChangeListener(listener) {
        use('addSettingsChangeListener');
        spy.changeSettings = listener;
      },
    },
    ad: {
      requestAd(kind, { adStarted, adFinished, adError }) {
        call(kind === 'midgame' ? 'ad' : kind, ['stopped'], 'stopped');
        const then = (callback, breakMs) => () => {
          callback();
          breakEnds = Date.now() + breakMs;
        };
        breakEnds = Date.now() + 30_000;
        spy.ad = { start: then(adStarted, 30_000), end: then(adFinished, 0), fail: then(adError, 0) };
      },
    },
    user: { systemInfo: { locale: language } },
    data: {
      getItem(key) {
        if (mood === 'no data') throw new Error('The data module is off');
        return spy.data[key] ?? null;
      },
      setItem(key, value) {
        if (new Blob([JSON.stringify({ ...spy.data, [key]: value })]).size > 1_048_576) spy.faults.push('over 1 MB');
        spy.data[key] = value;
      },
    },
  };
  if (mood === 'init throws') sdk.init = () => JSON.parse('broken');
  return { sdk, spy, globals: { CrazyGames: { SDK: sdk } } };
}

function youTubeStandIn(mood, { language = 'en-US', save = '', isAudioEnabled = true } = {}) {
  const spy = { calls: [], faults: [], ad: undefined, save, scores: [], isOffline: mood === 'rejects' };
  let hasLoaded = false;
  const call = (name, after) => {
    if (after ? !spy.calls.includes(after) : spy.calls.length > 0) spy.faults.push(`${name} too early or too late`);
    spy.calls.push(name);
    if (mood === 'throws' && after) throw new Error('YouTube is broken');
  };
  const reach = async () => {
    await (mood === 'init hangs' ? new Promise(() => undefined) : undefined);
    await (mood === 'slow' ? new Promise((resolve) => setTimeout(resolve, 5000)) : undefined);
    if (spy.isOffline) throw new Error('No connection');
  };
  const keep = (name) => (listener) => void Object.assign(spy, { [name]: listener });
  const sdk = {
    game: {
      firstFrameReady: () => call('init'),
      gameReady: () => call('loaded', 'init'),
      async loadData() {
        await reach();
        hasLoaded = true;
        return spy.save;
      },
      async saveData(text) {
        if (!hasLoaded) spy.faults.push('saved before loading');
        if (new Blob([text]).size >= 3 * 1024 * 1024) spy.faults.push('over 3 MiB');
        await reach();
        spy.save = text;
      },
    },
    system: {
      onPause: keep('pause'),
      onResume: keep('resume'),
      isAudioEnabled: () => isAudioEnabled,
      onAudioEnabledChange: keep('enableAudio'),
      getLanguage: async () => language,
    },
    engagement: { sendScore: async ({ value }) => void spy.scores.push(value) },
    ads: {
      requestInterstitialAd() {
        call('ad', 'loaded');
        return new Promise((end, fail) => {
          spy.ad = { start: () => undefined, end, fail };
        });
      },
    },
  };
  return { sdk, spy, globals: { ytgame: sdk } };
}

export const STAND_INS = { poki: pokiStandIn, crazygames: crazyGamesStandIn, youtube: youTubeStandIn };
