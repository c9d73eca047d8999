import socketserver
import threading

import dns.message
import dns.rcode
import dns.resolver
import dns.rrset
import pytest

from minewright.bridge.address import locate, read_address
from minewright.bridge.body import Body


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("localhost", "localhost"),
        (" Play.Example.Test:25566\r\n", "play.example.test:25566"),
        ("192.168.1.5 : 51234", "192.168.1.5:51234"),
        ('"minecraft://play.example.test/"', "play.example.test"),
        ("\N{ZERO WIDTH SPACE}localhost\N{FULLWIDTH COLON}25566", "localhost:25566"),
        ("bücher.test", "xn--bcher-kva.test"),
        ("[::1]:25566", "[::1]:25566"),
        ("[::1]", "[::1]"),
        ("::1", "[::1]"),
    ],
)
def test_reads_an_address_as_people_paste_it(typed, meant):
    assert read_address(typed) == meant == read_address(meant)


@pytest.mark.parametrize(
    "typed", ["", ":1", "a b", "a:0", "a:65536", "a:port", "a/b", "me@a", "[::1", "a..b", "a" * 99]
)
def test_says_what_an_address_looks_like(typed):
    with pytest.raises(ValueError, match="HOST:PORT"):
        read_address(typed)


def test_a_lan_worlds_bare_port_gets_its_host():
    with pytest.raises(ValueError, match="use localhost:51234"):
        read_address("51234")


class NameServer(socketserver.BaseRequestHandler):
    def handle(self):
        data, connection = self.request
        reply = dns.message.make_response(dns.message.from_wire(data))
        name = reply.question[0].name
        if str(name) == "_minecraft._tcp.moved.test.":
            reply.answer.append(dns.rrset.from_text(name, 60, "IN", "SRV", "0 5 25570 box.moved.test."))
        else:
            reply.set_rcode(dns.rcode.NXDOMAIN)
        connection.sendto(reply.to_wire(), self.client_address)


def test_follows_an_srv_record_as_the_game_does(monkeypatch):
    with socketserver.UDPServer(("127.0.0.1", 0), NameServer) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        resolver = dns.resolver.Resolver(configure=False)
        resolver.port, resolver.nameservers = server.server_address[1], ["127.0.0.1"]
        monkeypatch.setattr(dns.resolver, "default_resolver", resolver)
        found = [locate(address) for address in ("moved.test", "moved.test:1", "plain.test", "[::1]")]
        server.shutdown()
    assert found == [("box.moved.test", 25570), ("moved.test", 1), ("plain.test", 25565), ("::1", 25565)]


def test_joins_over_ipv6(ports):
    if not ports.get("ipv6"):
        pytest.skip("this machine has no IPv6 loopback")
    with Body(*locate(f"[::1]:{ports['ipv6']}"), "Sixer") as body:
        assert (body.address, body.version) == (f"[::1]:{ports['ipv6']}", "1.20.4")
