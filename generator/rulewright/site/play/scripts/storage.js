// The browser's storage, apart from that of other sites on the same host. It may be full or turned off.
const prefix = `rulewright:${root.pathname}:`;

Object.assign(host, {
  read: (name) => attempt(() => localStorage.getItem(prefix + name), null),
  write: (name, text) =>
    attempt(() => {
      localStorage.setItem(prefix + name, text);
      return true;
    }, false),
  remove: (name) => attempt(() => localStorage.removeItem(prefix + name)),
  names: (start = "") => {
    const keys = attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith(prefix + start));
    return JSON.stringify(keys.map((key) => key.slice(prefix.length)).sort());
  },
  readSession: (name) => attempt(() => sessionStorage.getItem(prefix + name), null),
  // What is out of date goes even if there is no room for the new.
  writeSession: (name, text) =>
    attempt(() => {
      sessionStorage.removeItem(prefix + name);
      if (text) sessionStorage.setItem(prefix + name, text);
    }),
  persist: () => void navigator.storage?.persist?.(),
  onStorage: (handle) => {
    addEventListener("storage", ({ key }) => {
      if (key === null || key.startsWith(prefix)) guarded(() => handle(key?.slice(prefix.length) ?? ""));
    });
    // A page that comes back through Back has missed any changes.
    addEventListener("pageshow", ({ persisted }) => persisted && guarded(() => handle("")));
  },
});
