// Unpacks the page's script and WebAssembly. The packer defines these three.
/* global DecompressionStream, PACKED, PACKED_BYTES, SCRIPT_BYTES */
(async () => {
  try {
    const text = PACKED;
    const words = new Uint32Array(text.length / 5);
    for (let i = text.length; i-- > 0; ) {
      const code = text.charCodeAt(i);
      const word = Math.floor(i / 5);
      words[word] = 85 * words[word] + code - 35 - Number(code > 60) - Number(code > 92);
    }
    const packed = new Blob([words]).slice(0, PACKED_BYTES);
    const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
    const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
    const script = document.createElement("script");
    script.text = new TextDecoder().decode(bytes.subarray(0, SCRIPT_BYTES));
    Object.assign(script, { bytes: bytes.subarray(SCRIPT_BYTES) });
    document.body.append(script);
  } catch (error) {
    (document.getElementById("words") || document.body).append(` ${error}`);
  }
})();
