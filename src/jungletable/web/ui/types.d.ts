// The types of drawing.

/** Anything that lit-html can render. */
export type Markup = unknown;
export type Point = { x: number; y: number };
export type Box = Point & { width: number; height: number };
