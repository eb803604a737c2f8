/** A point on the table's rim, from -1 to 1 on each axis, with y pointing at the viewer. */
export interface Place {
  '--x': number;
  '--y': number;
}

/** Below 1, an ellipse swells toward a rectangle, as the table does. */
const ROUNDNESS = 0.8;

const swell = (value: number) => Number((Math.sign(value) * Math.abs(value) ** ROUNDNESS).toFixed(3));

/** Seats go clockwise, with `nearest` in front of the viewer. */
export function placeOf(seat: number, seats: number, nearest: number): Place {
  const angle = (2 * Math.PI * (seat - nearest)) / seats;
  return { '--x': swell(-Math.sin(angle)), '--y': swell(Math.cos(angle)) };
}
