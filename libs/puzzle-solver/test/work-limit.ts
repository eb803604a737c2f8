/** A clock that runs out after so many thousand pipelines, on any machine alike. */
export function workLimit(thousands) {
  let spent = 0;
  return () => ++spent > thousands;
}
