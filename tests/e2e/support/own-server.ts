import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { fromTheDocs } from './hosts';
import { test as base } from './test';

/** With a server of the test's own, under the documented Content-Security-Policy. It can change versions, stall, fail and go away. */
export const test = base.extend({
  prefetches: true,
  server: async ({ context }, use) => {
    const policy = fromTheDocs('hosting', 'text')[0].replace(/\s+/g, ' ');
    let stall = { pattern: /$^/ };
    const server = createServer(async (request, response) => {
      own.asked.push(request.url);
      if (stall.pattern.test(request.url)) await stall.released;
      response.setHeader('Content-Security-Policy', policy);
      if (own.failing?.test(request.url)) response.writeHead(503).end();
      else sirv(`${process.env.SITES_FOLDER}/${own.site}`, { dev: true })(request, response);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const own = {
      site: 'extra',
      url: `http://127.0.0.1:${server.address().port}/`,
      asked: [],
      /** A pattern of the files that get an error. */
      failing: undefined,
      /** Holds back the files that match. Returns the function that lets them through. */
      stall(pattern) {
        let release: unknown;
        stall = {
          pattern,
          released: new Promise((resolve) => {
            release = resolve;
          }),
        };
        return release;
      },
      stop: () => server.close().closeAllConnections(),
    };
    await use(own);
    await context.close();
    own.stop();
  },
});
