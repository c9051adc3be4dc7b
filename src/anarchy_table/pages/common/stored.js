// What this browser stores. If its storage is full or refused, a value lasts as long as the page.

/** @param {"localStorage" | "sessionStorage"} name */
function store(name) {
  /** @type {Map<string, string | null>} */
  const unstored = new Map();

  /** @type {<T>(use: (storage: Storage) => T, otherwise: T) => T} */
  const attempt = (use, otherwise) => {
    try {
      return use(window[name]);
    } catch {
      return otherwise;
    }
  };

  return {
    /** @param {string} key */
    get: (key) => (unstored.has(key) ? unstored.get(key) : attempt((storage) => storage.getItem(key), null)),
    /** @param {string} prefix */
    keys: (prefix) => attempt(Object.keys, []).filter((key) => key.startsWith(prefix)),
    /**
     * `null` removes it. Says whether the browser took it.
     * @type {(key: string, text: string | null) => boolean}
     */
    set(key, text) {
      unstored.set(key, text);
      return attempt((storage) => {
        if (text === null) storage.removeItem(key);
        else storage.setItem(key, text);
        return unstored.delete(key);
      }, false);
    },
  };
}

export const local = store("localStorage");
export const session = store("sessionStorage");
