// What `go-packer` writes at the head of `check.js`.

/** The folder of this version's files, and the digest of each file that is unpacked here. */
declare var RELEASE: { version: string; digests: Record<string, string> };
/** For each language: that Weiqi is opening, that it is starting again, and that the browser is too old. */
declare var WORDS: Record<string, [string, string, string]>;
