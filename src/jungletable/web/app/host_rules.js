// A club's app starts without its server, and learns what the host allows once that answers.

/** @import { Catalogue } from "../client/types.js" */
import { fetchHostsCatalogue } from "../client/catalogue.js";
import { loadPlayer } from "../storage/player.js";
import { redraw } from "../ui/screen.js";

const RETRY_DELAY = 5000;

/** Resolves when the server has answered. The games and the bots stay this build's own.
 * @param {Promise<Catalogue>} own is completed in place, since every screen holds it */
export async function reachHost(own) {
  for (let isLate = false; ; isLate = true) {
    const hosts = await fetchHostsCatalogue().catch(() => undefined);
    if (hosts) {
      const { games } = await own;
      Object.assign(await own, hosts, { games });
      if (isLate) await loadPlayer().catch(() => {});
      return redraw();
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY));
  }
}
