import { fromBase64 } from "./base64.ts";

export async function gunzip(base64: string): Promise<Uint8Array<ArrayBuffer>> {
  const packed = fromBase64(base64);
  // Gzip ends with the unpacked length.
  const bytes = new Uint8Array(new DataView(packed.buffer).getUint32(packed.length - 4, true));
  const { readable, writable } = new DecompressionStream("gzip");
  const reader = readable.getReader();
  void writable.getWriter().write(packed);
  for (let at = 0; at < bytes.length; ) {
    const chunk = (await reader.read()).value as Uint8Array;
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}
