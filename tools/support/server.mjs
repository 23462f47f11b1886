// A static web server for `npm start` and the tests. It listens on this machine only.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webmanifest": "application/manifest+json",
};

function filePath(url) {
  const decoded = decodeURIComponent(url.split("?")[0]).replaceAll("\\", "/");
  const path = posix.normalize(`/${decoded}`);
  return path.endsWith("/") ? `${path}index.html` : path;
}

/**
 * Serves `folder` under the path `base`. An entry of `routes`, a Map from a path to
 * `{ body, headers }`, comes before the folder. `requests` lists the paths asked for.
 */
export async function serve(folder, { port = 0, base = "/" } = {}) {
  const routes = new Map();
  const requests = [];

  async function lookUp(path) {
    if (routes.has(path)) return routes.get(path);
    if (!path.startsWith(base)) throw new Error(`${path} is outside ${base}`);
    return { body: await readFile(join(folder, path.slice(base.length))) };
  }

  const server = createServer(async (request, response) => {
    try {
      const path = filePath(request.url);
      requests.push(path);
      const { body, headers } = await lookUp(path);
      const type = TYPES[extname(path)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, "cache-control": "no-cache", ...headers });
      response.end(body);
    } catch {
      response.writeHead(404, { "content-type": "text/plain" }).end("Not found");
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  const origin = `http://127.0.0.1:${server.address().port}`;
  const close = () => server.close().closeAllConnections();
  return { origin, url: origin + base, routes, requests, close };
}
