// What the parts of the browser edition say to each other. Only tsc reads this.

/** As in browser/adapter.py. */
interface Call {
  method: string;
  path: string;
  headers: Record<string, string>;
  body: Uint8Array<ArrayBuffer>;
}

interface Answer {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array<ArrayBuffer>;
}

/** How Python is doing. `reason` is the id of a message in door.html. */
interface Status {
  phase: "downloading" | "starting" | "ready" | "stopped";
  share?: number;
  reason?: "no_storage" | "busy" | "asleep" | "no_download" | "failed";
  cause?: string;
}

type ForAPage =
  | { type: "answer"; id: string; answer: Answer }
  | { type: "push"; id: string; text: string }
  | { type: "closed"; id: string; code: number };

/** On the channel. The owner is the tab that runs Python. */
type Signal =
  | ForAPage
  | { type: "hello" }
  | { type: "copied" }
  | { type: "status"; owner: string; status: Status }
  | { type: "progress"; share: number }
  | { type: "call"; id: string; call: Call; opensPage: boolean }
  | { type: "taken"; id: string; owner: string }
  | { type: "listen"; id: string; path: string };

type ToPython =
  | { type: "start"; base: string; runtime: string; lang: string }
  | { type: "call"; id: string; call: Call }
  | { type: "listen"; id: string; call: Call }
  | { type: "hang-up"; id: string };

type FromPython = ForAPage | { type: "state"; status: Status };

/** What scripts/build_site.py writes at the top of the service worker. `release` and `runtime` are folders. */
declare const BUILD: {
  release: string;
  runtime: string;
  door: string;
  files: Record<string, { source: string; size: number; sha256: string }>;
};

interface PythonObject {
  toJs(options: { dict_converter: typeof Object.fromEntries }): Answer;
  destroy(): void;
}

interface PythonAdapter {
  answer(call: PythonObject): Promise<PythonObject>;
  listen(id: string, call: PythonObject, push: (text: string) => void): Promise<number>;
  hang_up(id: string): Promise<void>;
}

type Transfer = (stream: unknown, heap: Int8Array, start: number, length: number, at: number) => number;

/** A file of Emscripten's in-memory file system. */
interface FileNode {
  node_ops: { setattr(node: FileNode, attributes: { size?: number }): void };
  stream_ops: { llseek: unknown; read: Transfer; write: Transfer };
}

/** The part of Pyodide that we use. */
interface Pyodide {
  ERRNO_CODES: Record<string, number>;
  FS: {
    ErrnoError: new (code: number) => object;
    mkdir(path: string): void;
    mkdirTree(path: string): void;
    create(path: string): FileNode;
    unlink(path: string): void;
    writeFile(path: string, data: Uint8Array): void;
  };
  runPython(code: string): (...args: string[]) => PythonAdapter | string;
  toPy(value: Call): PythonObject;
}
