"""Takes the place of `id3core.api`, with a method for each thing that the engine must cope with."""

import json
import os
import sys
import time

tables = {}
seen = []


def answer(request, attachment, progress):
    request = json.loads(request)
    seen.append(request["method"])
    if "table" in request:
        if attachment is not None:
            tables[request["table"]] = json.loads(attachment)
        if request["table"] not in tables:
            return json.dumps({"need": "table"})
    return json.dumps(_reply(request, attachment, progress))


def _reply(request, attachment, progress):
    match request["method"]:
        case "echo":
            return {"result": [request["args"], type(attachment).__name__, list(attachment or b"")]}
        case "seen":
            return {"result": seen}
        case "table":
            return {"result": tables[request["table"]]}
        case "decode":
            try:
                import charset_normalizer
            except ModuleNotFoundError as error:
                return {"need": "library", "name": error.name}
            return {"result": str(charset_normalizer.from_bytes(attachment, cp_isolation=["gb18030"]).best())}
        case "insatiable":
            return {"need": "library", "name": "charset_normalizer"}
        case "refuse":
            return {"error": {"zh": "不行", "en": "No"}, "key": "test.no"}
        case "divide":
            return {"result": 1 / 0}
        case "crash":
            os.abort()
        case "nap":
            time.sleep(0.1)
            return {"result": None}
        case "spin":
            progress(0.25)
            while True:
                pass
        case "flood":
            for step in range(20_000):
                progress(step / 20_000)
            return {"result": None}
        case "surroundings":
            import js

            return {"result": [sys.platform, js.origin, json.__file__.rpartition(".")[2]]}
        case "connect":
            import js

            connection = js.XMLHttpRequest.new()
            connection.open("GET", request["args"], False)
            connection.send()
            return {"result": connection.status}
