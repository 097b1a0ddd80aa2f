import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** What even an old IIS serves. */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};

/**
 * The plainest of hosts: no index files, no redirects, and 404 for a type that it does not know.
 * `fileAt` turns an address's path into the file's.
 */
export async function plainHost(folder, { fileAt = (path) => path, types = {} } = {}) {
  const asked = [];
  const server = createServer(({ url }, response) => {
    const path = decodeURI(url.split("?")[0]);
    const type = { ...TYPES, ...types }[extname(path)];
    asked.push(path);
    try {
      const body = readFileSync(join(folder, type && fileAt(path)));
      response.writeHead(200, { "content-type": type }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    asked,
    stop: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}
