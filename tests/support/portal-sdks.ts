// Stand-ins for the portals' SDKs, which note every call that breaks the documented order. Each function is whole in
// itself, so that a browser test can serve its text as the SDK's script. `mood` is how the SDK misbehaves, if at all.

export function pokiStandIn(mood) {
  const spy = { calls: [], faults: [], ad: undefined };
  let phase = 'new';
  const call = (name, from, to) => {
    spy.calls.push(name);
    if (!from.includes(phase)) spy.faults.push(`${name} while ${phase}`);
    phase = to;
    if (mood === 'throws' && name !== 'init') throw new Error('Poki is broken');
  };
  const sdk = {
    async init() {
      call('init', ['new'], 'starting');
      await (mood === 'init hangs' ? new Promise(() => undefined) : undefined);
      phase = 'loading';
      if (mood === 'rejects') throw new Error('An ad blocker');
    },
    gameLoadingFinished: () => call('loaded', ['loading'], 'loaded'),
    gameplayStart: () => call('start', ['loaded', 'stopped'], 'playing'),
    gameplayStop: () => call('stop', ['playing'], 'stopped'),
    commercialBreak(onStart) {
      call('ad', ['stopped'], mood === 'throws' || mood === 'rejects' ? 'stopped' : 'in a break');
      return new Promise((resolve, reject) => {
        const end = () => {
          phase = 'stopped';
          resolve();
        };
        if (mood === 'rejects') reject(new Error('No ad'));
        else spy.ad = { start: onStart, end };
      });
    },
  };
  if (mood === 'init throws') sdk.init = () => JSON.parse('broken');
  return { sdk, spy, globals: { PokiSDK: sdk } };
}

export function crazyGamesStandIn(mood) {
  const spy = { calls: [], faults: [], ad: undefined, data: {}, cheers: 0, changeSettings: undefined };
  let phase = 'new';
  const use = (name) => {
    if (['new', 'starting', 'in a break'].includes(phase) || mood === 'disabled')
      spy.faults.push(`${name} while ${phase}`);
    if (mood === 'throws' || mood === 'disabled') throw new Error('CrazyGames is broken');
  };
  const call = (name, from, to) => {
    spy.calls.push(name);
    if (!from.includes(phase) || mood === 'disabled') spy.faults.push(`${name} while ${phase}`);
    phase = to;
    if (mood === 'throws' && name !== 'init') throw new Error('CrazyGames is broken');
  };
  const sdk = {
    environment: mood === 'disabled' ? 'disabled' : 'crazygames',
    async init() {
      phase = 'starting';
      spy.calls.push('init');
      await (mood === 'init hangs' ? new Promise(() => undefined) : undefined);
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
      settings: { muteAudio: false },
      addSettingsChangeListener(listener) {
        use('addSettingsChangeListener');
        spy.changeSettings = listener;
      },
    },
    ad: {
      requestAd(kind, { adStarted, adFinished, adError }) {
        call(kind === 'midgame' ? 'ad' : kind, ['stopped'], 'in a break');
        const ending = (callback) => () => {
          phase = 'stopped';
          callback();
        };
        spy.ad = { start: adStarted, end: ending(adFinished), fail: ending(adError) };
      },
    },
    data: {
      getItem(key) {
        if (mood === 'no data') throw new Error('The data module is off');
        return spy.data[key] ?? null;
      },
      setItem(key, value) {
        spy.data[key] = value;
      },
    },
  };
  if (mood === 'init throws') sdk.init = () => JSON.parse('broken');
  return { sdk, spy, globals: { CrazyGames: { SDK: sdk } } };
}
