/** The module's bytes, in Node. Unpacking them in script would be most of an import's time. */

import { gunzipSync } from "node:zlib";

declare const PACKED_MODULE: string;

export function unpacked(): Uint8Array<ArrayBuffer> {
  return gunzipSync(Buffer.from(PACKED_MODULE, "base64"), { chunkSize: 2 ** 21 });
}
