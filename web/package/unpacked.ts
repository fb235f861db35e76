/** The module's bytes, in a browser. Its own way to unpack them must be awaited, and an entry is ready on import. */

import { gunzipSync } from "fflate";
import { gzippedModule } from "./packed.js";

export function unpacked(): Uint8Array<ArrayBuffer> {
  return gunzipSync(gzippedModule()) as Uint8Array<ArrayBuffer>;
}
