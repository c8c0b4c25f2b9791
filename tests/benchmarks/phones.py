"""The server beside a bare one that sends the same bytes. The sides take turns, and each figure is a median."""

import json
import re
import select
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent / "web"))
from browser import Browser  # noqa: E402
from serving import EXAMPLES, Client, Server, wait_for  # noqa: E402

PHONES = 12
RUNS = 61
REST = 0.1  # seconds of silence after an action

# Gives the time of the first repaint, and of the last that the tap causes.
REPAINT = """
const [button, done] = [document.querySelector(arguments[0]), arguments[1]];
const start = performance.now();
const times = [];
const finish = () => done([times[0], times.pop()], watcher.disconnect());
const watcher = new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => {
  if (times.push(performance.now() - start) === 1) setTimeout(finish, 100);
})));
watcher.observe(document.querySelector("main"), { subtree: true, childList: true, characterData: true, attributes: true });
button.click();
"""


def report(what, ours, theirs, target):
    ours, theirs = statistics.median(ours), statistics.median(theirs)
    verdict = "ok" if ours <= target * theirs else "MISSED"
    print(f"{what}: {ours:.2f} against {theirs:.2f} ms = {ours / theirs:.2f}, target {target}: {verdict}", flush=True)


class Room:
    """Twelve streams, and one connection to act on."""

    def __init__(self, port, cookies, path):
        self.port, self.cookie = port, cookies[0]
        self.streams = [self.connect() for _ in cookies]
        self.actor = self.connect()
        for stream, cookie in zip(self.streams, cookies):
            stream.sendall(self.head(f"GET {path}", cookie, 0))
        self.hear()

    def connect(self):
        connection = socket.create_connection(("127.0.0.1", self.port))
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return connection

    def head(self, line, cookie, length):
        return (f"{line} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\nCookie: {cookie}\r\nAccept-Language: en\r\n"
                f"Content-Type: application/json\r\nContent-Length: {length}\r\n\r\n").encode()

    def hear(self):
        """Wait until each stream has had one event that is no heartbeat. Returns their mean size."""
        heard = dict.fromkeys(self.streams, b"")
        waiting = set(self.streams)
        while waiting:
            for stream in select.select(waiting, [], [], 10)[0] or sys.exit("an event did not come"):
                heard[stream] += stream.recv(1 << 16)
                if heard[stream].endswith(b"\n\n\r\n") and not heard[stream].endswith(b"beat\ndata: {}\n\n\r\n"):
                    waiting.remove(stream)
        return sum(map(len, heard.values())) // len(heard)

    def act(self, path, request):
        """Returns the milliseconds until the last phone has heard, and the size of an event."""
        body = json.dumps(request).encode()
        start = time.perf_counter()
        self.actor.sendall(self.head(f"POST {path}", self.cookie, len(body)) + body)
        size = self.hear()
        elapsed = 1000 * (time.perf_counter() - start)
        self.actor.recv(1 << 16)

        self.settled = elapsed
        while ready := select.select(self.streams, [], [], REST)[0]:
            self.settled = 1000 * (time.perf_counter() - start)
            for stream in ready:
                stream.recv(1 << 16)
        return elapsed, size


def serve(home, entries):
    """The example party, with a journal of one real roll over and over."""
    home.mkdir()
    file = home / "table.xml"
    file.write_text((EXAMPLES / "under-genesis.campaign.xml").read_text())
    server = Server(file, home)
    server.guide({"action": "roll", "subject": "Kesh", "dice": "9 3"})
    server.stop()
    file.write_text(re.sub(r' *<entry kind="roll".*?/>\n', lambda roll: roll[0] * entries, file.read_text(), 1, re.S))

    server = Server(file, home)
    links = [*server.links["seats"].values()] * 2
    cookies = [Client(server, link).headers["Cookie"] for link in links[:PHONES]]
    return server, Room(server.port, cookies, "/events?page=play")


def roll(room, number):
    """Each differs from the last, so every phone gets an event."""
    return room.act("/do", {"id": number, "action": "roll", "subject": "Brakka", "dice": "89"[number % 2]})


def main():
    with tempfile.TemporaryDirectory() as folder, \
         subprocess.Popen([sys.argv[1]], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as bare:
        port = int(bare.stdout.readline())
        plain = Room(port, ["a=b"] * PHONES, "/events")
        server, short = serve(Path(folder, "short"), 50)
        times = [[], [], [], []]
        settled = []

        for number in range(RUNS):
            elapsed, size = roll(short, number)
            times[0].append(elapsed)
            settled.append(short.settled)
            times[1].append(plain.act(f"/{size}", {})[0])
        report(f"A roll reaches {PHONES} phones, {size} bytes each", times[0], times[1], 10)
        print(f"The last event that it causes: {statistics.median(settled):.2f} ms")

        # A save of 50,000 entries is over before the next roll, as it is at a table.
        other, long = serve(Path(folder, "long"), 50_000)
        for number in range(RUNS, 2 * RUNS):
            times[2].append(roll(long, number)[0])
            time.sleep(1)
            times[3].append(roll(short, number)[0])
        report("The same with 50,000 journal entries, against 50", times[2], times[3], 1.2)
        other.stop()

        for stream in short.streams:
            stream.close()
        phone, page = Browser(server.links["seats"]["Kesh"]), Browser(f"http://127.0.0.1:{port}/")
        phone.find("Roll 1 Die")
        wait_for(lambda: page.has("Roll1"), "the bare page")
        page.run(f"window.size = {size}")
        taps = [[], []]
        for _ in range(RUNS):
            for browser, button, results in [(phone, "footer .main", taps[0]), (page, "button", taps[1])]:
                time.sleep(3 * REST)  # a quicker tap would be taken for a slip
                results.append(browser.driver.execute_async_script(REPAINT, button))
        report("From a tap on Roll to the repaint", *([first for first, _ in times] for times in taps), 2)
        later = [last for first, last in taps[0] if last > first]
        print(f"A second repaint, for the rest of the page, after {len(later)} taps: {statistics.median(later):.2f} ms")

        phone.driver.quit()
        page.driver.quit()
        server.stop()


main()
