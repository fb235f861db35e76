/** The module travels inside the script, so that no bundler needs a setting and no page a request. */

/** In base 64. `tools/bundle.ts` fills it in. */
declare const PACKED_MODULE: string;

type Bytes = Uint8Array<ArrayBuffer>;

export function gzippedModule(): Bytes {
  const base64 = PACKED_MODULE;
  const { fromBase64 } = Uint8Array as { fromBase64?: (text: string) => Bytes };
  if (fromBase64) return fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
