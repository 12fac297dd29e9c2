// Loads the program, and wires it to the page.

import { Awake } from "./awake.js";
import { Back } from "./back.js";
import { download, unpack } from "./download.js";
import { Exchange } from "./exchange.js";
import { Fullscreen } from "./fullscreen.js";
import { Graphics } from "./graphics.js";
import { forwardInput } from "./input.js";
import { LastTable } from "./last-table.js";
import { Loading } from "./loading.js";
import { startLoop } from "./loop.js";
import { Mirror } from "./mirror.js";
import { keepOffline, takeWaitingUpdate } from "./offline.js";
import createProgram from "./pyramides.js";
import { shareLink } from "./share.js";
import { Sockets } from "./sockets.js";
import { Sound } from "./sound.js";
import { Sprites } from "./sprites.js";
import { Store } from "./store.js";
import { Voice } from "./voice.js";
import { Welcome } from "./welcome.js";
import { guessLanguage } from "./words.js";

/** @typedef {import("./pyramides.js").Program} Program */

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
const canvas = (id) => /** @type {HTMLCanvasElement} */ (element(id));

/** "?game=ramses&seed=7" gives the program's flags. They hold for this visit, not for a reload. */
function takeFlags() {
  const known = ["game", "rules", "variants", "seats", "seed", "lang", "speed", "join"];
  const given = [...new URLSearchParams(location.search)].filter(([name]) => known.includes(name));
  history.replaceState(history.state, "", location.pathname);
  return given.flatMap(([name, value]) => [`--${name}`, value]);
}

/**
 * Tries until it has the pack: the game plays on in silence meanwhile.
 * @param {Program} program
 * @param {string} pack
 */
async function fetchLater(program, pack) {
  for (let seconds = 2; ; seconds = Math.min(2 * seconds, 60)) {
    try {
      unpack(await download(pack), program.FS);
      program._pyramides_assets_arrived();
      return program.page.wake();
    } catch {
      await new Promise((again) => setTimeout(again, 1000 * seconds));
    }
  }
}

/**
 * Gives the page's own words the game's letters.
 * @param {Program} program
 */
function shareFont(program) {
  if (document.fonts.size > 0) return;
  const file = program.FS.readFile("/assets/fonts/text.ttf");
  document.fonts.add(new FontFace("Game", file, { weight: "bold" }));
}

/** @param {Loading} loading */
async function play(loading) {
  const welcome = new Welcome(element("welcome"), element("screen"), element("toast"));
  await takeWaitingUpdate();
  const graphics = new Graphics(canvas("canvas"), canvas("plain"));
  const sprites = new Sprites(
    () => !graphics.hasCard,
    (error) => loading.fail(error)
  );
  // A visit like the last is over before a picture and a bar would be worth their cost.
  const count = sprites.guessFirstScreen() ? undefined : loading.showProgress();
  if (count) sprites.equip(count);

  const mirror = new Mirror(element("widgets"), element("told"));
  const awake = new Awake();
  const back = new Back(() => {
    if (welcome.isOpen) return welcome.close();
    program._pyramides_escape();
    program.page.wake();
  });
  let complaint = "";
  const starting = async () =>
    createProgram({
      canvas: canvas("canvas"),
      // Without it, Emscripten compiles the file as it arrives.
      wasmBinary: count && (await download("pyramides.wasm", count)),
      SDL2: {},
      print: (line) => {
        const tree = JSON.parse(line);
        for (const follower of [mirror, awake, back, welcome]) follower.follow(tree);
      },
      printErr: (line) => console.warn((complaint = line)),
    });
  const [program, firstFiles, store = new Store()] = await Promise.all([
    starting(),
    download("first.pack", count),
    loading.awaitSaves(Store.open()),
  ]);
  unpack(firstFiles, program.FS);
  store.attach(program.FS);

  const wake = startLoop(program, (error) => loading.fail(error ?? complaint));
  program.page = {
    wake,
    onPicture: () => {
      loading.finish();
      graphics.onPicture();
    },
    exchange: new Exchange(program),
    fullscreen: new Fullscreen(program, () => welcome.open()),
    graphics,
    lastTable: new LastTable(),
    mirror,
    shareLink,
    sockets: new Sockets(wake),
    sound: new Sound(program),
    sprites,
    store,
    voice: new Voice(),
  };
  const flags = takeFlags();
  const { code } = program.page.lastTable;
  if (flags.length === 0 && code) flags.push("--join", code);
  program.callMain(flags);
  if (!program._pyramides_is_running()) throw new Error(complaint);
  forwardInput(program, element("screen"));
  graphics.keepPainted(program, element("screen"));
  sprites.onReady = wake;
  wake();
  // Somebody is waiting for whoever comes by a link.
  if (!flags.includes("--join")) welcome.offer();
  if (welcome.isOpen) shareFont(program);

  await loading.finished;
  sprites.settle();
  shareFont(program);
  await fetchLater(program, "sounds.pack");
  await fetchLater(program, "music.pack");
  welcome.tell(await keepOffline());
}

// Else watchman.js speaks up, as it does if this script cannot run at all.
if ("WebAssembly" in window) {
  element("loading").dataset.started = "";
  document.documentElement.lang = guessLanguage();
  const loading = new Loading(element("loading"));
  play(loading).catch((error) => loading.fail(error));
}
