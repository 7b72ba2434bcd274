"""What a chat app reads from an invitation's link."""

from html.parser import HTMLParser

import pytest

from testkit.http_table import Table, started

pytestmark = pytest.mark.one_database


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with started(f"sqlite:///{tmp_path_factory.mktemp('previews')}/tables.db") as client:
        yield client


def preview(client, query):
    page, tags, parser = client.get(f"/?{query}"), {}, HTMLParser()
    assert page.status_code == 200
    assert 'id="screen"' in page.text
    parser.handle_starttag = lambda _, pairs: tags.update(
        {dict(pairs).get("property"): dict(pairs).get("content")}
    )
    parser.feed(page.text)
    return {name[3:]: text for name, text in tags.items() if name}


def test_the_preview_names_the_game_and_the_host_as_text(client):
    table, name = Table(client, "papua", "human", "human", "human", sit=False), '"><b>A&amp;B</b>'
    link = f"invite={table.id}&from=1"
    assert preview(client, link)["title"] == "A game of Papua"
    table.sit(0, "Ben")
    table.sit(1, name)
    assert preview(client, link)["title"] == f"{name} invites you to play Papua"
    assert preview(client, f"{link}&lang=ja")["title"] == f"{name}から『パプア』のお誘いです"
    assert preview(client, f"{link}99&lang=xx")["title"] == "Ben invites you to play Papua"
    assert client.get(preview(client, link)["image"]).headers["content-type"] == "image/png"
    table.sit(2)
    assert preview(client, link)["title"] == f"{name}’s game of Papua"
    assert "watch" in preview(client, link)["description"]


def test_a_link_to_no_table_gets_the_sites_own_preview(client):
    table = Table(client, "cacao", "human", "human", sit=False)
    table.post("creator", "/close")
    for wanted in (table.id, "nothing", "", "%00<", "x" * 5000):
        assert preview(client, f"invite={wanted}")["title"] == "Jungle Table"
