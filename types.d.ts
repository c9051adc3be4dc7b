// What the browser scripts exchange with the server. It is kept out of the package: only tsc reads it.

/** Any JSON object that a control sends. The server checks its fields; the scripts only carry them. */
type Command = Record<string, unknown>;

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** Each route gives its own few of these, and `html` stands for a reply that is not JSON. */
interface Success {
  ok: true;
  html?: string;
  next?: string;
  id?: string;
  ids?: string[];
  show?: string;
  rank?: string;
  error?: undefined;
}

/** As in rules/errors.py: a test compares them. */
type ErrorName = "invalid" | "unauthorized" | "forbidden" | "not_found" | "refused" | "stale" | "limit" | "storage";

interface Failure {
  ok: false;
  /** "unreachable" is the scripts' own, for a request that got no answer. */
  error: ErrorName | "unreachable";
  message: string;
  rule?: string | null;
}

type Reply = Success | Failure;

/** What the socket says of one container: the ids of all its regions, and the HTML of those that changed. */
interface Patch {
  order: string[];
  html: Record<string, string>;
}

/** The builder's work in progress, as the browser keeps it. */
interface KeptDraft {
  work: Command;
  draft: Command;
}

/** The part of vendor/idiomorph that we use. */
declare const Idiomorph: {
  morph(
    element: Element,
    html: string,
    options: {
      morphStyle: "innerHTML" | "outerHTML";
      ignoreActiveValue?: boolean;
      callbacks?: {
        beforeAttributeUpdated(name: string, element: Element): boolean;
        beforeNodeMorphed(old: Node, fresh: Node): boolean;
      };
    },
  ): void;
};

/** What pages/pictures/picture_settings.py tells a picture field. */
interface PictureBounds {
  side: number;
  pixels: number;
  bytes: number;
}

interface PictureSettings {
  use: string;
  full: PictureBounds;
  small: PictureBounds;
  qualities: number[];
  step: number;
  maxBytes: number;
  maxPixels: number;
  maxSide: number;
  atOnce: boolean;
}
