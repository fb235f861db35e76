/** The module travels inside the script, so that no bundler needs a setting and no page a request. */

import { gunzipSync } from "fflate";

/** The module, gzipped and in base 64. `tools/bundle.ts` fills it in. */
declare const PACKED_MODULE: string;

export function compile(): WebAssembly.Module {
  const text = atob(PACKED_MODULE);
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  return new WebAssembly.Module(gunzipSync(packed) as Uint8Array<ArrayBuffer>);
}
