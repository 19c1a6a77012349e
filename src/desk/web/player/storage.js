// What outlasts the page. A browser may refuse all storage, above all in a frame, and the player then does without.

/**
 * @param {string} key
 * @returns {unknown}
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Returns whether it was kept. Null takes a value away.
 * @param {string} key
 * @param {unknown} value
 */
export function keep(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} key
 * @returns {Progress | null}
 */
export function recallProgress(key) {
  const stored = /** @type {Progress | null} */ (recall(key));
  const lists = [stored?.entries, stored?.pencil];
  const isSound = lists.every((list) => Array.isArray(list) && list.every(Number.isInteger));
  return isSound && Number.isFinite(stored?.seconds) ? stored : null;
}
