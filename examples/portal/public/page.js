/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function find(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/** @param {unknown} news A text, or an error. */
export function say(news) {
  find('#status').textContent = news instanceof Error ? news.message : String(news);
}

/**
 * Rejects with the server's own words, and with its status as the `cause`.
 * @template Answer
 * @param {string} method
 * @param {string} path
 * @param {object} [fields]
 * @returns {Promise<Answer>}
 */
export async function call(method, path, fields) {
  const body = JSON.stringify(fields);
  const headers = fields && { 'content-type': 'application/json' };
  // A request that outlasts the page may hold 64 kB.
  const response = await fetch(`api/${path}`, {
    method,
    headers: { ...headers },
    body,
    keepalive: body?.length < 20_000,
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.message, { cause: response.status });
  return answer;
}
