// Unpacks the page's script and WebAssembly. The packer defines these two.
/* global DecompressionStream, PACKED, SCRIPT_BYTES */
(async () => {
  try {
    const packed = new Blob([Uint8Array.from(atob(PACKED), (letter) => letter.charCodeAt(0))]);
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
