"""Reading the token and the idempotency key from their headers."""

import re

from app.api.problems import Fault, ProblemError
from app.jeux.message import Message
from app.service.errors import TokenRequiredError
from app.service.identifiers import TOKEN

KEY_MAX = 255
_KEY = re.compile(rf"[ -~]{{1,{KEY_MAX}}}")


def parse_token(authorization: bytes) -> str:
    scheme, _, token = authorization.decode("latin-1").strip().partition(" ")
    if scheme.lower() != "bearer" or not TOKEN.fullmatch(token := token.strip()):
        raise TokenRequiredError(
            Message(
                "The Authorization header is malformed. Send `Bearer`, a space and the whole token, "
                "which starts with tapis_."
            )
        )
    return token


def parse_key(header: bytes, token: str | None) -> str:
    if not token:
        raise TokenRequiredError(Message("An Idempotency-Key belongs to a token. Get one from POST /tokens."))
    key = header.decode("latin-1").strip()
    if 2 <= len(key) <= 2 * KEY_MAX + 2 and key[0] == key[-1] == '"':
        key = re.sub(r'\\(["\\])', r"\1", key[1:-1])
    if not _KEY.fullmatch(key):
        detail = Message("Use 1 to {max} printable ASCII characters, such as a UUID.", max=KEY_MAX)
        raise ProblemError.invalid([Fault(["Idempotency-Key"], detail, "header")])
    return key
