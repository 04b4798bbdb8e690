// Takes away what Safari 16, Firefox 121 or Chrome 110 lacks, so that any test fails where the page uses it.
// docs/page.md names these browsers. Swagger UI is not held to them.
if (!location.pathname.endsWith("/docs")) {
  const newer = [
    [globalThis, "requestIdleCallback scheduler cookieStore navigation showSaveFilePicker showOpenFilePicker Temporal"],
    [globalThis, "CloseWatcher CompressionStream DecompressionStream OffscreenCanvas"],
    [URL, "parse canParse"],
    [URLSearchParams.prototype, "size"],
    [Object, "groupBy"],
    [Map, "groupBy"],
    [Map.prototype, "getOrInsert getOrInsertComputed"],
    [Array, "fromAsync"],
    [Promise, "withResolvers try"],
    [AbortSignal, "any"],
    [RegExp, "escape"],
    [Error, "isError"],
    [Math, "sumPrecise"],
    [Response, "json"],
    [Blob.prototype, "bytes"],
    [Uint8Array, "fromBase64 fromHex"],
    [Uint8Array.prototype, "toBase64 toHex"],
    [Intl, "Segmenter DurationFormat"],
    [String.prototype, "isWellFormed toWellFormed"],
    [Set.prototype, "union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom"],
    [Object.getPrototypeOf(Object.getPrototypeOf([].keys())), "map filter take drop flatMap reduce toArray forEach"],
    [Object.getPrototypeOf(Object.getPrototypeOf([].keys())), "some every find"],
    [Document.prototype, "startViewTransition"],
    [Element.prototype, "setHTMLUnsafe moveBefore"],
    [HTMLElement.prototype, "showPopover hidePopover togglePopover"],
    [HTMLDialogElement.prototype, "requestClose"],
  ];
  for (const [owner, names] of newer) for (const name of names.split(" ")) delete owner[name];
}
