"""Operations on the Python that reproduces a view."""

OPERATIONS = {"scripts.view": "view.view_script"}
