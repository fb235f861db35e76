/** The engine of an entry, made from the module that `tools/bundle.ts` packs into that entry. */

import { unpacked } from "#unpacked";
import { Engine } from "./engine.js";

export const engine = new Engine(new WebAssembly.Module(unpacked()));
