"""What is kept between runs is never older than its sources."""

import pytest

from companion.cache import cached


class Project:
    def __init__(self, folder):
        self.folder, self.runs = folder, 0
        self.kept = folder / "__pycache__" / "module.made"
        (folder / "inner").mkdir()
        self.source = folder / "inner" / "a.txt"
        self.source.write_text("one")

    def texts(self):
        return {file.name: file.read_text() for file in self.folder.rglob("*.txt")}

    def make(self):
        self.runs += 1
        return self.texts()

    def load(self, make=None):
        return cached(str(self.folder / "module.py"), [self.folder], make or self.make)


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def test_it_is_made_once(project):
    assert project.load() == project.load() == {"a.txt": "one"}
    assert project.runs == 1


@pytest.mark.parametrize(
    "change",
    [
        lambda source: source.write_text("two"),
        lambda source: source.with_name("b.txt").touch(),
        lambda source: source.rename(source.with_name("b.txt")),
        lambda source: source.unlink(),
    ],
)
def test_any_change_of_the_sources_shows(project, change):
    before = project.load()
    change(project.source)
    assert project.load() == project.texts() != before


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda kept: kept[:-1], lambda kept: kept.replace(b"one", b"owe")]
)
def test_a_damaged_copy_is_made_again(project, damage):
    project.load()
    project.kept.write_bytes(damage(project.kept.read_bytes()))
    assert project.load() == {"a.txt": "one"}


def test_it_works_where_nothing_can_be_kept(project):
    project.kept.parent.touch()
    assert project.load() == project.load() == {"a.txt": "one"}


def test_a_source_saved_during_the_work_is_not_taken_for_the_old_one(project):
    def make_while_saving():
        project.source.write_text("two")
        return project.texts()

    project.load(make_while_saving)
    project.source.write_text("one")
    assert project.load() == {"a.txt": "one"}
