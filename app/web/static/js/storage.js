// What survives a reload. Where the browser forbids storage, it lasts as long as the page.

const fallback = new Map();

export function recall(key) {
  try {
    return localStorage.getItem(`tapis.${key}`) ?? fallback.get(key);
  } catch {
    return fallback.get(key);
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`tapis.${key}`, value);
  } catch {
    fallback.set(key, value);
  }
}
