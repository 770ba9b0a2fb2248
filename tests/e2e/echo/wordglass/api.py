import json

import numpy

from wordglass import parts

requests = []


def handle(request_json):
    """Answer with the Python expression in the parameters, once the part it needs is there."""
    request = json.loads(request_json)
    requests.append(request)
    parameters = request["parameters"]
    if parameters.get("needs") in parts.absent:
        return json.dumps({"needs": parameters["needs"]})
    names = {"requests": requests, "numpy": numpy}
    return json.dumps(eval(parameters.get("reply", "{'result': requests}"), names))
