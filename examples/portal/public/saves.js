import { call, say } from './page.js';

const RETRY_MS = 3000;

/**
 * Tries again while the server is away, but not when it has refused.
 * @template Answer
 * @param {() => Promise<Answer>} request
 * @returns {Promise<Answer>}
 */
async function patiently(request) {
  for (let hasFailed = false; ; hasFailed = true) {
    try {
      const answer = await request();
      if (hasFailed) say('');
      return answer;
    } catch (error) {
      if (error instanceof Error && Number(error.cause) < 500) throw error;
      say('The server does not answer, so your progress is not saved yet.');
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/**
 * Call it before the element is on the page. The game can be played while the save is on its way.
 * @param {import('trio-arcade/embed').TrioArcadeElement} arcade
 * @param {string} account
 */
export function keepSaves(arcade, account) {
  let revision = 0;
  /** @type {string | undefined} */
  let unsent;
  let isSending = false;

  async function load() {
    /** @type {{ account: string, save: string | null, revision: number }} */
    const stored = await patiently(() => call('GET', 'save'));
    if (stored.account !== account) return location.reload();
    revision = stored.revision;
    arcade.load(stored.save, account);
  }

  /** One request at a time, each with the latest save. */
  async function send() {
    isSending = true;
    try {
      while (unsent !== undefined) {
        const save = unsent;
        /** @type {{ revision: number, merged?: string }} */
        const answer = await patiently(() => call('PUT', 'save', { account, save, revision }));
        revision = answer.revision;
        if (unsent === save) unsent = undefined;
        if (answer.merged) arcade.load(answer.merged, account);
      }
    } finally {
      isSending = false;
    }
  }

  arcade.setAttribute('saves', 'host');
  arcade.addEventListener('save', ({ detail }) => {
    unsent = detail.save;
    if (!isSending) send().catch(say);
  });
  window.addEventListener('beforeunload', (event) => unsent !== undefined && event.preventDefault());
  load().catch(say);
}
