/** Compiled code fits only the Node that made it. */
export const CODE_CACHE_FILE = `cli.${process.version}-${process.platform}-${process.arch}.cache`;
