"""The one door: named operations, which the page's worker and the command line both call."""

from wordglass.api.door import call, handle, to_json
from wordglass.api.operations import OPERATIONS, operation_named
from wordglass.api.workspace import Workspace

__all__ = ["OPERATIONS", "Workspace", "call", "handle", "operation_named", "to_json"]
