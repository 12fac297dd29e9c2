// Linked into the program: leads each function of src/web/page.hpp to the page's own code.

mergeInto(LibraryManager.library, {
  // SDL's sound calls dynCall, and does not say that it needs it.
  page_wake__deps: ["$dynCall"],
  page_wake: function () {
    Module.page.wake();
  },
  page_fill_screen: function (/** @type {number} */ on) {
    Module.page.fullscreen.follow(on !== 0);
  },
  page_can_fill_screen: function () {
    return Module.page.fullscreen.possible;
  },
  page_may_sound: function () {
    return Module.SDL2.audioContext !== undefined;
  },
  page_tell: function (/** @type {number} */ line) {
    Module.page.mirror.tell(UTF8ToString(line));
  },
  page_has_graphics_card: function () {
    return Module.page.graphics.hasCard;
  },
  page_take_graphics_loss: function () {
    return Module.page.graphics.takeLoss();
  },
  page_canvas_width: function () {
    return Module.canvas.width;
  },
  page_canvas_height: function () {
    return Module.canvas.height;
  },
  page_add_picture: function (
    /** @type {number} */ id,
    /** @type {number} */ pixels,
    /** @type {number} */ width,
    /** @type {number} */ height,
    /** @type {number} */ pitch
  ) {
    const rows = HEAP32.subarray(pixels / 4, (pixels + pitch * height) / 4);
    Module.page.graphics.plain.addPixels(id, rows, width, height);
  },
  page_add_image: function (/** @type {number} */ id, /** @type {number} */ image) {
    Module.page.graphics.plain.addImage(id, Module.page.sprites.takeImage(image));
  },
  page_forget_picture: function (/** @type {number} */ id) {
    Module.page.graphics.plain.forget(id);
  },
  page_begin_area: function (
    /** @type {number} */ x,
    /** @type {number} */ y,
    /** @type {number} */ width,
    /** @type {number} */ height,
    /** @type {number} */ colour
  ) {
    Module.page.graphics.plain.beginArea([x, y, width, height], colour);
  },
  page_stamp: function (
    /** @type {number} */ id,
    /** @type {number} */ source,
    /** @type {number} */ area,
    /** @type {number} */ tint,
    /** @type {number} */ alpha,
    /** @type {number} */ angle,
    /** @type {number} */ mirrored
  ) {
    const rectAt = (/** @type {number} */ at) => HEAP32.subarray(at / 4, at / 4 + 4);
    const style = { tint, alpha, angle, mirrored: mirrored !== 0 };
    Module.page.graphics.plain.stamp(id, rectAt(source), rectAt(area), style);
  },
  page_request_sprite: function (
    /** @type {number} */ name,
    /** @type {number} */ height,
    /** @type {number} */ width,
    /** @type {number} */ shouldCache
  ) {
    Module.page.sprites.ask(
      { name: UTF8ToString(name), height, width },
      { shouldCache: shouldCache !== 0 }
    );
  },
  page_cancel_sprite: function (
    /** @type {number} */ name,
    /** @type {number} */ height,
    /** @type {number} */ width
  ) {
    Module.page.sprites.cancel({ name: UTF8ToString(name), height, width });
  },
  page_prepare_sprite: function (
    /** @type {number} */ name,
    /** @type {number} */ height,
    /** @type {number} */ width
  ) {
    Module.page.sprites.ask({ name: UTF8ToString(name), height, width }, { isUrgent: false });
  },
  page_offer_draft: function (/** @type {number} */ name) {
    return Module.page.sprites.offerDraft(UTF8ToString(name));
  },
  page_next_sprite: function (/** @type {number} */ address) {
    const [sprite] = Module.page.sprites.ready;
    if (!sprite) return false;
    const image = sprite.image ? Module.page.sprites.lastImage + 1 : 0;
    HEAP32.set(
      [sprite.job.height, sprite.job.width, sprite.width, sprite.height, image],
      address / 4
    );
    stringToUTF8(sprite.job.name, address + 20, 64);
    return true;
  },
  page_take_sprite: function (/** @type {number} */ address) {
    const { pixels } = Module.page.sprites.take();
    if (pixels) HEAP32.set(pixels, address / 4);
  },
  page_tell_picture: function (/** @type {number} */ isComplete, /** @type {number} */ isHeld) {
    if (isComplete) Module.page.onPicture();
    // The benchmark counts it as a freeze.
    Module.canvas.toggleAttribute("data-held", isHeld !== 0);
  },
  page_store: function () {
    Module.page.store.save();
  },
  page_is_storing: function () {
    return Module.page.store.busy;
  },
  page_take_refusal: function () {
    return Module.page.store.takeRefusal();
  },
  page_send_file: function (
    /** @type {number} */ name,
    /** @type {number} */ bytes,
    /** @type {number} */ size
  ) {
    void Module.page.exchange.send(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size));
  },
  page_pick_file: function () {
    Module.page.exchange.pick();
  },
  page_address: function (/** @type {number} */ text, /** @type {number} */ room) {
    stringToUTF8(Module.page.sockets.address, text, room);
  },
  page_open_socket: function () {
    return Module.page.sockets.open();
  },
  page_send_on_socket: function (/** @type {number} */ socket, /** @type {number} */ text) {
    Module.page.sockets.send(socket, UTF8ToString(text));
  },
  page_next_on_socket: function (/** @type {number} */ socket) {
    return Module.page.sockets.nextSize(socket);
  },
  page_take_from_socket: function (/** @type {number} */ socket, /** @type {number} */ bytes) {
    HEAPU8.set(Module.page.sockets.take(socket), bytes);
  },
  page_close_socket: function (/** @type {number} */ socket) {
    Module.page.sockets.close(socket);
  },
  page_note_table: function (/** @type {number} */ code) {
    Module.page.lastTable.note(UTF8ToString(code));
  },
  page_share_link: function (/** @type {number} */ link) {
    return Module.page.shareLink(UTF8ToString(link));
  },
  page_say: function (
    /** @type {number} */ line,
    /** @type {number} */ language,
    /** @type {number} */ volume
  ) {
    return Module.page.voice.say(UTF8ToString(line), UTF8ToString(language), volume);
  },
  page_hush: function () {
    Module.page.voice.hush();
  },
  page_is_speaking: function () {
    return Module.page.voice.speaking();
  },
});
