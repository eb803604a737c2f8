/** A small Python bot. Each number plays a little differently. `before` runs first in each decision. */
export const botOf = (number, before = 'pass') => `import os, random, time
def decide(view):
    ${before}
    legal = {choice["action"]: choice for choice in view["legalActions"]}
    strong = any(card[0] in "AKQJT98"[: 2 + ${number} % 5] for card in view["holeCards"])
    bet = legal.get("bet") or legal.get("raise")
    if bet and strong and random.random() < ${(0.1 + number / 100).toFixed(2)}:
        return {"action": bet["action"], "amount": bet["min"]}
    if "check" in legal:
        return {"action": "check"}
    return {"action": "call" if strong or legal["call"]["amount"] <= view["pot"] / 3 else "fold"}
`;
