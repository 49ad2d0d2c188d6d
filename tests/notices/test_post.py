"""The pure parts of `post/`. Nothing here opens a socket."""

import json
import re
from string import Formatter
from typing import get_args

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from warcourt.hall.wire.answers import OfferKind
from warcourt.post import push, webhook
from warcourt.post.addresses import mailbox
from warcourt.post.errors import SettingError
from warcourt.post.push_guard import is_allowed
from warcourt.post.settings import LANGUAGES, PostSettings, smtp_server
from warcourt.post.wording import Item, Words, message_of, texts_of
from warcourt.server.running import with_public_url
from warcourt.server.settings import Settings

GOOGLE = "fcm.googleapis.com"


def test_the_browsers_own_push_services_are_allowed():
    known = [
        f"https://{GOOGLE}/fcm/send/dXk:APA91b-_x",
        f"https://{GOOGLE}:443/wp/abc",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAAAB",
        "https://web.push.apple.com/QGx",
        "https://wns2-par02p.notify.windows.com/w/?token=BQYAAA%2b%3d",
    ]
    assert [endpoint for endpoint in known if not is_allowed(endpoint)] == []


def test_no_other_address_is():
    others = [
        *("", GOOGLE, f"https://{GOOGLE}", f"http://{GOOGLE}/a", f"ftp://{GOOGLE}/a"),
        *(f"https://{GOOGLE}{rest}/a" for rest in (":8443", ".", ".example.org", "@example.org")),
        *(f"https://example.org{sign}{GOOGLE}/a" for sign in ("/", "#", "?", "\\", "\\@", "@")),
        *(f"https://{GOOGLE}/a{sign}" for sign in ("\n", " ", "#b", "\\", "é", "b" * 2048)),
        *("https://storage.googleapis.com/a", "https://xpush.apple.com/a", f" https://{GOOGLE}/a"),
        *("https://localhost/a", "https://127.0.0.1/a", "https://[::1]/a", "https://2130706433/a"),
        "https://192.0.2.1/a",
    ]
    assert [endpoint for endpoint in others if is_allowed(endpoint)] == []


def test_the_host_allows_exact_origins():
    allowed = ["Push.example.org", "*.example.net", "http://127.0.0.1:9000/"]
    verdicts = {
        "https://push.example.org/a": True,
        "http://push.example.org/a": False,
        "https://a.push.example.org/a": False,
        "https://a.b.example.net/a": True,
        "https://example.net/a": False,
        "http://127.0.0.1:9000/a": True,
        "http://127.0.0.1:9001/a": False,
    }
    assert {endpoint: is_allowed(endpoint, allowed) for endpoint in verdicts} == verdicts


@given(st.lists(st.sampled_from([GOOGLE, "example.org", "443", "%2f", *"/@:.?#\\ \t[]"])))
def test_the_sender_reads_the_same_host_as_the_guard(parts):
    for endpoint in (f"https://{''.join(parts)}", f"https://{GOOGLE}{''.join(parts)}"):
        if is_allowed(endpoint):
            url = httpx.URL(endpoint)
            assert (url.host, url.port, url.userinfo) == (GOOGLE, None, b"")


def test_a_name_can_mention_and_format_nothing():
    names = ["@everyone", "<@123>", "<!here>", "**a**_b_", "`c`||d||~e~", "[f](https://g.org)"]
    item = Item("result", "won", "/", "Scythe", [*names, "h\n# i", ":smile:"], names, "#club &lt;")
    (content,) = webhook.contents_of([(item.line(Words("en")), "https://example.org/table/a")])
    post = json.loads(content)
    text, _, link = post["text"].rpartition(" ")
    assert (post["content"], link) == (post["text"], "https://example.org/table/a")
    assert post["allowed_mentions"] == {"parse": []}
    assert re.findall(r"[@#*_~`|<>&\[\]\\/\n]|:\S|\.\w", text) == []
    assert "everyone" in text


def test_a_long_burst_fits_each_service():
    names = ["\N{CROWN}" * 24] * 7
    items = [Item("result", "won", f"/table/{at}", "Scythe", names, names) for at in range(60)]
    lines = [(item.line(Words("en")), f"https://example.org{item.path}") for item in items]
    posts = [json.loads(content)["content"] for content in webhook.contents_of(lines)]
    assert max(len(post.encode("utf-16-le")) // 2 for post in posts) <= 2000
    assert sum(post.count("https://") for post in posts) == 60
    assert len(push.content_of(message_of(items, Words("it")))) < 3900


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_each_sentence(language):
    def blanks(texts):
        return {key: {part[1] for part in Formatter().parse(texts[key])} - {None} for key in texts}

    assert blanks(texts_of(language)) == blanks(texts_of("en"))
    assert {f"says.{kind}" for kind in get_args(OfferKind)} <= texts_of(language).keys()


def test_only_one_plain_address_is_an_address():
    assert mailbox(" ana+club@Bücher.example.org ") == "ana+club@xn--bcher-kva.example.org"
    wrong = ["", "ana", "a@b", "a@b.org, c@d.org", "A <a@b.org>", "a@b.org\nBcc: c@d.org"]
    wrong += ["=?utf-8?q?a?=@b.org", "a@[127.0.0.1]", "é@b.org", "a" * 300 + "@b.org"]
    assert [typed for typed in wrong if mailbox(typed)] == []


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"smtp": "u:hunter2@mail.example.org"}, "--smtp takes a URL"),
        ({"smtp": "smtp://u:hunter2/x@mail.example.org"}, "--smtp takes a URL"),
        ({"smtp": "smtp://u:hunter2@mail.example.org/x"}, "after its host"),
        ({"smtp": "smtp://u:hunter2@mail.example.org"}, "needs --mail-from"),
        ({"webhook": "discord.com/hunter2"}, "--webhook takes a URL"),
        ({"webhook_language": "de"}, "one of en, pt-BR, it"),
        ({"public_url": "https://example.org/games"}, "no path"),
        ({"allowed_push": ("*",)}, "--allow-push takes"),
    ],
)
def test_a_bad_option_is_named_and_its_secret_is_not(options, cause):
    with pytest.raises(SettingError, match=cause) as refused:
        PostSettings(**options)
    assert "hunter2" not in str(refused.value)


def test_what_the_options_default_to():
    assert smtp_server("smtp://example.org")[1::3] == (587, "starttls")
    assert smtp_server("smtps://example.org")[1::3] == (465, "tls")
    own = "http://127.0.0.1:8765"
    hosts = [(), ("a.example.org", "b.example.org"), ("http://a.example.org:81/lobby",)]
    links = [with_public_url(Settings(allowed_hosts=some), own).post.link("/x") for some in hosts]
    assert links == [f"{own}/x", "https://a.example.org/x", "http://a.example.org:81/x"]
