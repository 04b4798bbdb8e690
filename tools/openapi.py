"""Records the sample answers again, then prints the OpenAPI document, for `make openapi`."""

import json

from app.api.application import SAMPLES
from app.main import create_app
from tools.samples import record

if __name__ == "__main__":
    SAMPLES.write_text(json.dumps(record(), indent=1) + "\n", encoding="ascii")
    print(json.dumps(create_app().openapi(), indent=2))
