// Every number at which the engine's answer changes in kind. Those that only change its speed stand
// beside their code. Lengths are in radii and times in falls, √(radius / acceleration), so a world
// behaves alike in pixels and in metres. They are enums because the bundler inlines those.

/** What counts as rounding error. */
export const enum Rounding {
  /**
   * An approach slower than 3e-15 of the two speeds. A bounce could not undo it, and it would be found
   * again for ever. This is the square of that share.
   */
  Approach = 1e-29,
  /** A part of an acceleration or a velocity that is less than this share of it. */
  Share = 1e-9,
  /** A gap within this share of the coordinates, or a change within this share of the speeds. */
  Digits = 1e-12,
  /** The widest gap or overlap, however great the coordinates. */
  Gap = 1e-6,
  /** A graze that is no more than that is looked at again after this long. */
  SecondLook = 1e-4,
}

/** Flights, and the impacts that end them. */
export const enum Flight {
  /** A disc that falls at `maxSpeed` flies in straight pieces, and turns by at most this between. */
  RadiansAPiece = 0.1,
  /**
   * Inelastic discs can bounce infinitely often in a finite time. So without gravity, a bounce is
   * elastic if it follows another within the time in which its own speed covers this distance.
   */
  Collapse = 1e-4,
  /** A driven body speeds no disc up beyond this many times its own speed, as a squeeze would. */
  MostGain = 10,
}

/** Contacts at one instant. */
export const enum Instant {
  /** An impact is followed through so many discs. The cost of solving it grows faster than they do. */
  MostDiscs = 1024,
  /** A contact that closes slower than this share of the fastest speed is not part of a wave. */
  Faint = 1e-11,
  /** Contacts are left parting at this share, so that rounding cannot make them collide again. */
  Parting = 2e-14,
  /** No answer needs speeds this many times as great as those before. */
  Absurd = 1e3,
  /** Waves that go on for longer than this, and a few more for each contact, have no way out. */
  MostWaves = 400,
}

/** When a contact lasts, and when it ends. */
export const enum Lasting {
  /** A speed is slow if it would lift a disc less than this, which no screen shows. */
  Hop = 0.002,
  /** A contact ends at a wider gap than this, so no slow hop ends one. */
  Gap = 0.02,
  /** With no force to go by, an overlap would stay if it took more seconds than this to clear. */
  Patience = 10,
  /** A disc with less room than this would bounce without end... */
  Room = 0.01,
  /** ...which is told from a corner or a rack by this many such bounces. */
  Rattles = 32,
}

/** How leaning discs move. */
export const enum Tick {
  /** The longest tick. In it, a disc that starts to fall covers a hundredth of a radius. */
  Falls = 0.14,
  /** With no force to go by, a fall takes as long as under this many radii a second squared. */
  Pull = 10,
  /** Contacts are taken to be flat for a tick, so it is halved until none slides farther than this... */
  Slide = 0.6,
  /** ...but to no less than this share of the longest. Events keep faster discs apart. */
  Shortest = 0.015625,
  /** A substep is so short that no contact's force could close it by more than this. */
  Squeeze = 0.03,
  /** A load fades to this share a tick. If substeps grew at once, a squeezed disc would spring back. */
  Memory = 0.8,
  /** An overlap is cleared by this much a tick, and by this share of its depth. */
  Clearing = 0.15,
  /** Under a heavy load, this much is left. To lift the load at each tick would keep a pile awake. */
  Slop = 0.005,
}

/** An island too large for exact impacts. */
export const enum Crowd {
  /** It has more discs than this. Each exact impact costs a new tick for the whole island. */
  Discs = 8,
  /** Each disc looks this far ahead at most, for contacts that may begin within the tick. */
  Skin = 0.25,
  /** An impact waits for the next tick if it sinks in less than this by then. */
  Sinking = 0.5,
}

/** An island sleeps once all of it has been this slow, in radii a fall, for this long. */
export const enum Sleep {
  Speed = 0.005,
  Falls = 1.5,
}

/** A driven body is blocked by an impulse far beyond what would carry its whole island along. */
export const enum Crush {
  /** So many times that. */
  Excess = 50,
  /** Or so many, if discs sink into each other even at the finest substep. */
  StrainedExcess = 2,
}
