import pytest

from pcbcore.files import staged


def test_a_failed_write_keeps_the_old_file_and_leaves_nothing_else(tmp_path):
    (tmp_path / "result").write_text("old")
    with pytest.raises(OSError, match="full"), staged(tmp_path / "result") as draft:
        draft.write_text("half")
        raise OSError("disk full")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("result", "old")]


def test_a_folder_is_replaced_whole(tmp_path):
    (tmp_path / "report").mkdir()
    (tmp_path / "report/stale").touch()
    with staged(tmp_path / "report") as draft:
        draft.mkdir()
        (draft / "new").touch()
    assert [path.name for path in (tmp_path / "report").iterdir()] == ["new"]
