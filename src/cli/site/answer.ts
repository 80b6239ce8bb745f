import type { RequestListener } from 'node:http';
import compression from 'compression';
import serveStatic from 'serve-static';

/** Answers with the files of a folder, compressed. Each is looked up afresh, so a new build is served at once. */
export function answerFrom(folder: string): RequestListener {
  const [compress, serve] = [
    compression({ threshold: 0 }),
    serveStatic(folder, { acceptRanges: false, redirect: false }),
  ];
  return (request, response) => {
    const fail = (error?: { readonly statusCode?: number }): void => {
      if (response.headersSent) response.destroy();
      else response.writeHead(error?.statusCode ?? 404).end();
    };
    if (request.method !== 'GET' && request.method !== 'HEAD') response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    else compress(request, response, () => serve(request, response, fail));
  };
}
