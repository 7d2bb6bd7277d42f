// Fails if Khronos's validator has an error or a warning for any of these .glb files.
import fs from "node:fs";
import process from "node:process";
import validator from "gltf-validator";

process.argv.slice(2).forEach(async (file) => {
  const { issues } = await validator.validateBytes(new Uint8Array(fs.readFileSync(file)));
  for (const { code, pointer, message } of issues.messages.filter(({ severity }) => severity < 2)) {
    console.log(`${file}: ${code} at ${pointer}: ${message}`);
    process.exitCode = 1;
  }
});
