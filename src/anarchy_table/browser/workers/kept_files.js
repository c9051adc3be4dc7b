// Puts a few files of Python's file system in the browser's private one (OPFS), whose writes are synchronous.
// So SQLite's own journal makes each command whole and durable, and it costs only the pages that it changes.

const NAMES = ["anarchy.sqlite3", "pictures.sqlite3"].flatMap((name) => [name, `${name}-journal`]);
const PATIENCE_MS = 8000;

/**
 * The browser lends a file to one worker at a time. A tab that has just closed may take a moment to let go.
 * @param {FileSystemFileHandle} file
 */
async function borrow(file) {
  for (const deadline = Date.now() + PATIENCE_MS; ; ) {
    try {
      return await file.createSyncAccessHandle();
    } catch (error) {
      if (!isBusy(error) || Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}

/** @param {unknown} error */
export const isBusy = (error) =>
  error instanceof DOMException && ["NoModificationAllowedError", "InvalidStateError"].includes(error.name);

/** @param {string} base */
export async function openKeptFiles(base) {
  const root = await navigator.storage.getDirectory();
  const folder = await root.getDirectoryHandle(`anarchy-table${encodeURIComponent(base)}`, { create: true });
  /** @type {Map<string, FileSystemSyncAccessHandle>} */
  const handles = new Map();
  for (const name of NAMES) handles.set(name, await borrow(await folder.getFileHandle(name, { create: true })));
  return handles;
}

/**
 * @param {Pyodide} pyodide
 * @param {string} path
 * @param {Map<string, FileSystemSyncAccessHandle>} handles
 */
export function mountKeptFiles({ FS, ERRNO_CODES }, path, handles) {
  /** @type {<T>(work: () => T) => T} */
  const orErrno = (work) => {
    try {
      return work();
    } catch (error) {
      if (error instanceof FS.ErrnoError) throw error;
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      throw new FS.ErrnoError(full ? ERRNO_CODES.ENOSPC : ERRNO_CODES.EIO);
    }
  };

  // SQLite syncs with fdatasync, which Emscripten ignores. What it needs is an order: the journal is on disk
  // before the database changes, and the database before the journal is emptied, which is the commit.
  /** @type {FileSystemSyncAccessHandle | undefined} */
  let unflushed;
  /** @param {FileSystemSyncAccessHandle} handle */
  const turnTo = (handle) => {
    if (unflushed !== handle) unflushed?.flush();
    unflushed = handle;
  };
  /** @type {(handle: FileSystemSyncAccessHandle, size: number) => void} */
  const resize = (handle, size) =>
    orErrno(() => {
      turnTo(handle);
      handle.truncate(size);
      handle.flush();
      unflushed = undefined;
    });

  FS.mkdir(path);
  for (const [name, handle] of handles) {
    const node = FS.create(`${path}/${name}`);
    const inMemory = node.node_ops;
    Object.defineProperty(node, "usedBytes", { get: () => orErrno(() => handle.getSize()) });
    node.node_ops = {
      ...inMemory,
      setattr(_, { size, ...others }) {
        inMemory.setattr(node, others);
        if (size !== undefined) resize(handle, size);
      },
    };
    node.stream_ops = {
      llseek: node.stream_ops.llseek,
      read: (_, heap, start, length, at) => orErrno(() => handle.read(heap.subarray(start, start + length), { at })),
      write: (_, heap, start, length, at) =>
        orErrno(() => {
          turnTo(handle);
          const written = handle.write(heap.subarray(start, start + length), { at });
          // Some browsers tell of a full disk by a wrong count.
          if (written !== length) throw new FS.ErrnoError(ERRNO_CODES.ENOSPC);
          return written;
        }),
    };
  }

  // SQLite removes a journal once it has played it back. An empty one means the same to it.
  const unlink = FS.unlink;
  FS.unlink = (target) => {
    const handle = target.startsWith(`${path}/`) && handles.get(target.slice(path.length + 1));
    if (handle) resize(handle, 0);
    else unlink(target);
  };
}
