/** The engine of an entry, made from the module that `tools/bundle.ts` packs into that entry. */

import { gunzipSync } from "fflate";
import { Engine } from "./engine.js";
import { gzippedModule } from "./packed.js";

export const engine = new Engine(new WebAssembly.Module(gunzipSync(gzippedModule()) as Uint8Array<ArrayBuffer>));
