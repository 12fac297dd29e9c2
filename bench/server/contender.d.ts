/** What a device knows of its game after a move. */
export interface Sight {
  /** It grows by one with each move. */
  revision: number;
  /** In our protocol's words. Empty unless this device must act. */
  legal: string[];
}

export interface Seat {
  sight: Sight;
  play(action: string): void;
  /** The driver sets it. */
  onSight?: () => void;
}

/** A server, and as little of a client as its protocol needs. */
export interface Contender {
  name: string;
  /** It listens on a free port of loopback, and its first line ends with ":PORT/". */
  command(folder: string): string[];
  /** Two devices at a dealt game of junior Ramsès. */
  openTable(port: number): Promise<Seat[]>;
}
