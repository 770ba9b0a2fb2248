"""The one door: named operations, which the page's worker and the command line both call."""

from wordglass.api.door import call, handle, to_json
from wordglass.api.operations import operation_named, operation_names
from wordglass.api.workspace import Workspace

__all__ = ["Workspace", "call", "handle", "operation_named", "operation_names", "to_json"]
