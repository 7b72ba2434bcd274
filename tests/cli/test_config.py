"""Settings from flags, the environment and a file."""

from pathlib import Path

import pytest
from typer.testing import CliRunner

from jungletable.cli import app
from jungletable.support.errors import Refusal
from testkit.http_table import Table, started
from testkit.postgres import free_port

SECRET = "hunter2"
TYPED = Path(__file__).parents[1] / "cases" / "typed" / "settings"


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command with `club.toml`. For `serve`, gives what the server would start with."""
    monkeypatch.chdir(tmp_path)
    runs = []
    monkeypatch.setattr("jungletable.cli.commands.serve._run", lambda *how, **_: runs.append(how))

    def run(*arguments, saved=b"", **variables):
        Path("club.toml").write_bytes(saved.encode() if isinstance(saved, str) else saved)
        given = {"config": "club.toml"} | variables
        environment = {f"JUNGLETABLE_{name.upper()}": value for name, value in given.items()}
        done = CliRunner().invoke(app, arguments, env=environment, catch_exceptions=False)
        assert done.exit_code == 0, done.output
        return runs.pop() if runs else done.output

    return run


def test_a_flag_wins_over_the_environment_and_that_over_the_file(run):
    saved = """
        port = 1
        host = "::1"
        db = "sqlite:///file.db"
        chat = false
        lobby = false
        leaderboard = false
        public-url = "https://club.example"
        proxy = "10.0.0.1"
        password = "from the file"
        [limit]
        studies = 1
        connections = 1
        name_letters = 1
    """
    variables = {"port": "2", "db": "sqlite:///variable.db", "lobby": "yes", "password": ""}
    variables |= {"proxy": "10.0.0.2, 10.0.0.3", "limit": "studies=2 connections=2"}
    flags = ("--port", "3", "--chat", "--limit", "studies=3")
    address, db, settings, proxies = run("serve", *flags, saved=saved, **variables)
    assert (address, db) == (("::1", 3), "sqlite:///variable.db")
    assert proxies == ["10.0.0.2/32", "10.0.0.3/32"]
    assert (settings.chat, settings.lobby, settings.leaderboard) == (True, True, False)
    assert (settings.public_url, settings.password) == ("https://club.example/", "from the file")
    limits = settings.limits
    assert (limits.studies, limits.connections, limits.name_letters) == (3, 2, 1)
    assert "from the file" not in repr(settings)
    assert run("serve")[:2] == (("127.0.0.1", 8642), None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_a_file_as_editors_save_it(run, encoding):
    saved = '# クラブの設定\r\nport = 9000\r\npassword = "ひみつの合言葉"\r\n'.encode(encoding)
    (_, port), _, settings, _ = run("serve", "--config", "club.toml", saved=saved, config="")
    assert (port, settings.password) == (9000, "ひみつの合言葉")


@pytest.mark.parametrize(
    ("saved", "start"),
    [
        (f"port = 1\npassword = {SECRET}\n", "line 2: password: write each"),
        (f'password = "{SECRET}', "line 1: password: write each"),
        (f"password = “{SECRET}”\r\n", "line 1: password: write each"),
        (f"db: postgresql://club:{SECRET}@localhost/club", "line 1: db: write each"),
        (f"postgresql://club:{SECRET}@localhost/club", "line 1: write each"),
        ("port = 1\nport = 2", "line 2: port: write each"),
        (f'pasword = "{SECRET}"', "pasword: there is no such setting"),
        (f'[limit]\npassword = "{SECRET}"', "limit: "),
        (f'password = ["{SECRET}"]', "password: must be text"),
        (f'host_password = "{SECRET}"', "host_password: needs at least 8"),
        (f'password = "{SECRET}!"\nhost_password = "{SECRET}!"', "host_password: needs"),
        (f'db = "postgresql://club:{SECRET}"', "db: must be a SQLAlchemy URL"),
        (f'db = "postgresql://club:a@{SECRET}@localhost/club"', "db: must be a SQLAlchemy URL"),
        (f'db = "host=localhost password={SECRET}"', "db: must be a SQLAlchemy URL"),
        ("port = 70000", "port: "),
        ('chat = "maybe"', "chat: "),
        ("proxy = [1]", "proxy[0]: "),
        ('public_url = "club"', "public_url: "),
        ('app = "nowhere"', "app: nowhere holds no app"),
        ("limit.studies = 0", "limit.studies: "),
    ],
)
def test_a_bad_file_is_named_with_its_key_and_no_password(run, saved, start):
    with pytest.raises(Refusal) as refusal:
        run("serve", saved=saved)
    assert str(refusal.value).startswith(f"club.toml: {start}")
    assert SECRET not in refusal.value.say("en") + refusal.value.say("ja")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("backslash_password", r"password: in double quotes, \t became a tab. Single quotes keep"),
        ("backslash_path", r"db: in double quotes, \t became a tab. Single quotes keep"),
        ("curly_quotes", '"“" (U+201C LEFT DOUBLE QUOTATION MARK) in column 12'),
        ("no_break_space", "(U+00A0 NO-BREAK SPACE) in column 5"),
        ("wide_digits", '"８" (U+FF18 FULLWIDTH DIGIT EIGHT) in column 8'),
        ("wide_space_after_value", "(U+3000 IDEOGRAPHIC SPACE) in column 21"),
    ],
)
def test_a_slip_in_typing_is_named(run, name, message):
    with pytest.raises(Refusal) as refusal:
        run("serve", saved=(TYPED / f"{name}.toml").read_bytes())
    assert message in str(refusal.value)


def test_a_backslash_that_is_meant_is_kept(run):
    for saved in (r"password = 'palm\tree'", r'password = "palm\\tree"'):
        assert run("serve", saved=saved)[2].password == r"palm\tree"


def test_only_a_sign_of_a_password_is_ever_named(run):
    for saved, named in (('password = "a”\n', "U+201D"), ("password = ８６５０", "setting once")):
        with pytest.raises(Refusal) as refusal:
            run("serve", saved=saved)
        assert named in str(refusal.value) and "８" not in str(refusal.value)


def test_a_guess_at_the_files_encoding_is_told(run):
    with started("sqlite:///club.db"):
        saved = '# クラブの設定\ndb = "sqlite:///club.db"'.encode("cp932")
        assert "club.toml was read as Shift_JIS" in run("rebuild-ratings", saved=saved)


def test_a_bad_variable_or_a_missing_file_is_named(run):
    with pytest.raises(Refusal, match=r"^JUNGLETABLE_PORT: "):
        run("serve", port="high")
    with pytest.raises(Refusal, match=r"none\.toml"):
        run("serve", config="none.toml")


def test_a_database_that_is_down_is_named_without_its_password(run):
    place = f"127.0.0.1:{free_port()}/club"
    for url in (f"postgresql://club:{SECRET}@{place}", f"postgresql://{place}?password={SECRET}"):
        with pytest.raises(Refusal, match=place) as refusal:
            run("prune", "--days", "1", db=url)
        assert SECRET not in str(refusal.value)


def test_every_database_command_reads_the_settings(run):
    saved = 'db = "sqlite:///club.db"'
    with started("sqlite:///club.db") as client:
        table = Table(client, "cacao", "human", "human")
    assert run("backup", "copy.db", saved=saved) == "Copied 1 table.\n"
    assert run("delete", table.id, saved=saved) == "Deleted 1 table.\n"
    assert run("restore", "copy.db", saved=saved) == "Copied 1 table.\n"
    assert " 0 " in run("rebuild-ratings", saved=saved)
    assert run("prune", "--days", "0", "--unfinished", saved=saved) == "Deleted 1 table.\n"


def test_old_backups_go_only_after_a_new_one_is_made(run):
    old = [f"jungletable-2020-01-0{day}-040000.db" for day in (1, 2, 3)]
    Path("kept").mkdir()
    for name in (*old, f"{old[0]}.unfinished", "notes.db"):
        Path("kept", name).touch()
    backing_up = ("backup", "kept", "--keep", "2", "--db", "sqlite:///club.db")
    with pytest.raises(Refusal, match="does not exist"):
        run(*backing_up)
    assert len([*Path("kept").iterdir()]) == 5
    with started("sqlite:///club.db") as client:
        Table(client, "cacao", "human", "human")
    run(*backing_up)
    kept, new, notes = sorted(Path("kept").iterdir())
    assert (kept.name, notes.name) == (old[2], "notes.db")
    assert run("restore", str(new), db="sqlite:///new.db") == "Copied 1 table.\n"
