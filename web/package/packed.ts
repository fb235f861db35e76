/** The module travels inside the script, so that no bundler needs a setting and no page a request. */

/** In base 64. `tools/bundle.ts` fills it in. */
declare const PACKED_MODULE: string;

export function gzippedModule(): Uint8Array<ArrayBuffer> {
  const text = atob(PACKED_MODULE);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
