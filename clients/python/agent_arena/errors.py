from __future__ import annotations

from typing import Any

import httpx


class ArenaError(Exception):
    """A refusal, such as that of a wrong key or an illegal move."""

    def __init__(self, status: int, body: Any) -> None:
        super().__init__(status, body)
        self.status = status
        self.body = body
        self.code, self.message = _reason_in(status, body)

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"

    @classmethod
    def of(cls, response: httpx.Response) -> ArenaError:
        try:
            return cls(response.status_code, response.json())
        except ValueError:
            return cls(response.status_code, response.text)


class NoAnswer(Exception):
    """The connection failed, broke off or stayed silent."""


def _reason_in(status: int, body: Any) -> tuple[str, str]:
    """Each game writes a refusal in its own way, and a proxy in front of the arena in yet another."""
    fields = body if isinstance(body, dict) else {}
    if isinstance(fields.get("error"), dict):
        fields = fields["error"]
    code = fields.get("code", "ACTION_REJECTED" if "kind" in fields else None)
    message = fields.get("message", fields.get("error"))
    if isinstance(code, str) and isinstance(message, str):
        return code, message
    return "UNEXPECTED_ANSWER", f"The answer had status {status} and is not the arena's."
