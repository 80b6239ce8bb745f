import type { Site } from '../../app/ports';

/** By a script and not by `fetch`, which a sandboxed frame and a page from a file cannot use. */
function hasNewVersion(): Promise<boolean> {
  return new Promise((resolve) => {
    const script = Object.assign(document.createElement('script'), { src: `version.js?${Date.now()}` });
    script.onload = script.onerror = () => {
      const { version, latestVersion = version } = window.trioChunks ?? {};
      script.remove();
      resolve(latestVersion !== version);
    };
    document.head.append(script);
  });
}

/** The history entry's state outlasts a reload, also where there is no storage. */
export function openSite(): Site {
  const resumedAddress: unknown = history.state?.resumedAddress;
  if (resumedAddress !== undefined) history.replaceState({ ...history.state, resumedAddress: undefined }, '');
  return {
    hasNewVersion,
    resumedAddress: typeof resumedAddress === 'string' ? resumedAddress : undefined,
    reload(address) {
      history.replaceState({ ...history.state, resumedAddress: address }, '');
      location.reload();
    },
  };
}
