// What the packer defines for these scripts.

declare const BUILD: string;
declare const FILES: string[];
declare const PACKED: string;
declare const PACKED_BYTES: number;
declare const SCRIPT_BYTES: number;
declare const DecompressionStream: new (format: string) => TransformStream;
