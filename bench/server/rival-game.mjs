// @ts-check
// Junior Ramsès, in boardgame.io's terms.

/**
 * @typedef {object} Table What both players see.
 * @property {number} gap
 * @property {string | null} sought
 * @property {string | null} lifted
 * @property {string[][]} hands
 *
 * @typedef {Table & {board: (string | null)[], pile: string[]}} Truth
 * @typedef {{G: Truth, playerID: string, events: {endTurn(): void}}} Move
 */

const treasures = ["mask", "cat", "hippo", "crocodile", "boat", "vase", "lotus", "ankh"];
const centre = 4;
const target = 8;
/** boardgame.io's constant of that name, so that the driver need not load the library. */
const INVALID_MOVE = "INVALID_MOVE";

/** @type {(table: Table) => string[]} */
export function legalAt({ gap, sought }) {
  if (sought === null) return ["draw"];
  const cells = [gap - 3, gap % 3 > 0 ? gap - 1 : -1, gap % 3 < 2 ? gap + 1 : -1, gap + 3];
  const slides = cells.filter((cell) => cell >= 0 && cell < 9).map((cell) => `slide ${cell}`);
  return gap === centre ? slides : [...slides, `lift ${centre}`];
}

export const ramses = {
  name: "ramses",
  /** @type {(context: {random: {Shuffle(items: string[]): string[]}}) => Truth} */
  setup({ random }) {
    const mixed = random.Shuffle(treasures);
    const board = [...mixed.slice(0, centre), null, ...mixed.slice(centre)];
    const pile = random.Shuffle([...treasures, ...treasures]);
    return { board, pile, gap: centre, sought: null, lifted: null, hands: [[], []] };
  },
  /** @type {(context: {G: Truth}) => Table & {pileSize: number}} */
  playerView: ({ G: { gap, sought, lifted, hands, pile } }) => ({
    gap,
    sought,
    lifted,
    hands,
    pileSize: pile.length,
  }),
  /** @type {(context: {G: Truth}) => boolean} */
  endIf: ({ G }) => G.hands.some((hand) => hand.length >= target),
  moves: {
    /** @param {Move} move */
    draw({ G }) {
      if (G.sought !== null) return INVALID_MOVE;
      G.sought = G.pile.shift() ?? null;
    },
    /** @type {(move: Move, cell: number) => string | void} */
    slide({ G }, cell) {
      if (!legalAt(G).includes(`slide ${cell}`)) return INVALID_MOVE;
      [G.board[G.gap], G.board[cell], G.gap, G.lifted] = [G.board[cell], null, cell, null];
    },
    /** @param {Move} move */
    lift({ G, playerID, events }) {
      if (G.sought === null || G.gap === centre) return INVALID_MOVE;
      G.lifted = G.board[centre];
      if (G.lifted === G.sought) {
        G.hands[Number(playerID)].push(G.sought);
        G.sought = null;
      }
      events.endTurn();
    },
  },
};
