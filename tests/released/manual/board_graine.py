import hmac


def graine_de_manche(graine, numero, manche):
    """`numero` is the participant's, or 0 with `secrets_communs`. `manche` counts from 1."""
    return hmac.new(graine.encode(), f"manche:{numero}:{manche}".encode(), "sha256").hexdigest()
