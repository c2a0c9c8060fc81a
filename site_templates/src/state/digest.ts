/** JSON with sorted keys, so that equal data is equal text. */
export function canonical(data: unknown): string {
  return JSON.stringify(data, (_, value) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

/**
 * A short name for some data: two 32-bit multiplicative hashes. Links hold these, so it must not change.
 * The browser's own digests are absent on plain HTTP, as a classroom's server may be.
 */
export function digest(data: unknown): string {
  const text = canonical(data);
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ code, 0x85ebca6b) ^ (high >>> 15);
  }
  return [low, high].map((half) => (half >>> 0).toString(36).padStart(7, "0")).join("");
}

/** A name that nothing else has. */
export const newId = (): string => (crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n).toString(36);
