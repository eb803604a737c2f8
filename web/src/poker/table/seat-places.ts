/** Below 1, an ellipse swells toward a rectangle, as the table does. */
const ROUNDNESS = 0.8;

const swell = (value: number) => Number((Math.sign(value) * Math.abs(value) ** ROUNDNESS).toFixed(3));

/** A point on the rim, from -1 to 1 on each axis. Seats go clockwise, with `nearest` at the bottom. */
export function placeOf(seat: number, seats: number, nearest: number) {
  const angle = (2 * Math.PI * (seat - nearest)) / seats;
  const y = swell(Math.cos(angle));
  return { '--x': swell(-Math.sin(angle)), '--y': y, '--half': y > 0 ? 1 : -1 };
}
