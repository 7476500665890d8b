// Verified answers in IndexedDB, under the hash of the bytes they came from.
// Storage is only ever a saving: when it is missing, blocked or full, everything is a miss.

const ANSWERS = "answers";
const ASKED = "asked";
// Besides the usual answers, this many that the reader asked for are kept. The oldest goes first.
const MOST_ASKED = 24;
const OPEN_WITHIN_MS = 2000;

export async function openStore({ home, edition }) {
  const database = crypto.subtle ? await open(home).catch(() => null) : null;

  /** Resolves, once committed, to the result of the request that `use` returns, else to true. */
  const transact = (mode, use) =>
    new Promise((resolve, reject) => {
      const transaction = database.transaction(ANSWERS, mode, { durability: "relaxed" });
      const request = use(transaction.objectStore(ANSWERS));
      transaction.oncomplete = () => resolve(request ? request.result : true);
      transaction.onabort = reject;
    }).catch(() => undefined);

  return {
    available: database !== null,
    // With the edition in the key, a page from another deployment cannot show these answers.
    async get(hash, query) {
      const read = (key) => transact("readonly", (answers) => answers.get(key));
      const [usual, asked] = await Promise.all([read([edition, hash, query]), read([edition, ASKED, hash, query])]);
      return usual ?? asked;
    },
    putAsked: (hash, query, answer) =>
      transact("readwrite", (answers) => {
        const list = [edition, ASKED];
        answers.get(list).onsuccess = ({ target: { result = [] } }) => {
          const keys = [...result.filter((key) => key.at(-1) !== query), [...list, hash, query]];
          for (const key of keys.slice(0, -MOST_ASKED)) answers.delete(key);
          answers.put(answer, keys.at(-1));
          answers.put(keys.slice(-MOST_ASKED), list);
        };
      }),
    put: (hash, batch) =>
      transact("readwrite", (answers) => {
        for (const [query, answer] of batch) answers.put(answer, [edition, hash, query]);
      }),
    /** Drop the answers for any other bytes. Resolves to the queries that are already kept for these. */
    async begin(hash) {
      const keys = await transact("readwrite", (answers) => {
        answers.get([edition]).onsuccess = ({ target }) => {
          if (target.result !== hash) answers.clear();
          answers.put(hash, [edition]);
        };
        return answers.getAllKeys(IDBKeyRange.bound([edition, hash], [edition, hash, []]));
      });
      return keys?.map(([, , query]) => query);
    },
  };
}

function open(name) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(ANSWERS);
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
    setTimeout(reject, OPEN_WITHIN_MS);
  });
}
