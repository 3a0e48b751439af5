import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

const SUB_PATH = "/group/satchel";

/** Serves a build under a sub-path, as a static host would. Stopping it is how tests go offline. */
export async function serve(folder = "dist") {
  let files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`,
    deploy(next) {
      files = sirv(next, { dev: true });
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
