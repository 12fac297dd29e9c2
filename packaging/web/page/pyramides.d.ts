// The program, as Emscripten builds it from src/web.

export interface Files {
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
  stat(path: string): { mtime: Date; ino: number; size: number };
  analyzePath(path: string): { exists: boolean };
  rename: (from: string, to: string) => void;
  unlink(path: string): void;
  utime(path: string, accessed: number, modified: number): void;
}

export interface Page {
  wake(): void;
  onPicture(): void;
  exchange: import("./exchange.js").Exchange;
  fullscreen: import("./fullscreen.js").Fullscreen;
  graphics: import("./graphics.js").Graphics;
  lastTable: import("./last-table.js").LastTable;
  mirror: import("./mirror.js").Mirror;
  shareLink(link: string): boolean;
  sockets: import("./sockets.js").Sockets;
  sound: import("./sound.js").Sound;
  sprites: import("./sprites.js").Sprites;
  store: import("./store.js").Store;
  voice: import("./voice.js").Voice;
}

export interface Settings {
  canvas: HTMLCanvasElement;
  wasmBinary?: Uint8Array;
  SDL2: { audioContext?: AudioContext; audio?: { scriptProcessorNode?: ScriptProcessorNode } };
  print(line: string): void;
  printErr(line: string): void;
}

export interface Program extends Settings {
  page: Page;
  FS: Files;
  callMain(flags: string[]): void;
  _pyramides_is_running(): number;
  _pyramides_step(): number;
  _pyramides_point(phase: number, x: number, y: number, id: number): void;
  _pyramides_interrupt(): void;
  _pyramides_escape(): void;
  _pyramides_open_dropped(): void;
  _pyramides_open_picked(): void;
  _pyramides_expose(): void;
  _pyramides_assets_arrived(): void;
  _pyramides_set_fullscreen(on: boolean): void;
}

export default function createProgram(settings: Settings): Promise<Program>;

declare global {
  // Safari's own.
  interface Navigator {
    audioSession?: { type: string };
    standalone?: boolean;
  }

  // What library.js finds around it.
  const Module: Program;
  const HEAPU8: Uint8Array<ArrayBuffer>;
  const HEAP32: Int32Array<ArrayBuffer>;
  function stringToUTF8(text: string, address: number, room: number): void;
  const LibraryManager: { library: object };
  function mergeInto(library: object, functions: object): void;
  function UTF8ToString(address: number): string;
}
