import pytest

from tools.site.__main__ import build, publish
from tools.site.packs import read_tree, write_tree


def test_a_build_replaces_the_last_one_and_nothing_else(tmp_path):
    own = {"files/notes.pdf": b"mine", "files/data.bin": b"mine", "marks.csv": b"mine"}
    write_tree(tmp_path, own | {"files/wasm.0123456789ab.bin": b"old", "wordglass.js": b"old"})
    new = {"files/wasm.ba9876543210.bin": b"new", "wordglass.js": b"new"}
    publish(new, tmp_path)
    assert read_tree(tmp_path) == own | new


def test_a_folder_with_another_site_in_it_is_refused(tmp_path):
    write_tree(tmp_path, {"index.html": b"mine"})
    with pytest.raises(SystemExit, match="of its own"):
        build(tmp_path)
    assert read_tree(tmp_path) == {"index.html": b"mine"}
