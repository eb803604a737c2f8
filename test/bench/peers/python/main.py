"""The bot as a player of the arena."""

from strategy import choose


def decide(view):
    legal = {choice["action"]: choice for choice in view["legalActions"]}
    raising = legal.get("bet") or legal.get("raise")
    to_call = legal["call"]["amount"] if "call" in legal else 0
    action = choose([card[0] for card in view["holeCards"]], to_call, view["pot"], raising is not None)
    if action == "raise":
        return {"action": raising["action"], "amount": raising["min"]}
    return {"action": "check" if "check" in legal else action}
