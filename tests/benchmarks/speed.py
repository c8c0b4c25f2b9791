"""Prints each ratio beside its target. The sides of a ratio take turns, and each figure is a median."""

import json
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
CLI = os.environ["ECHOES_CLI"]
START, TABLE, BARE_PDF = sys.argv[1:4]
RUNS = 61
SITTINGS = 5
STATS = ["body", "mind", "will", "flux"]


def measure(command, home):
    """Milliseconds and peak MiB. GNU time is the parent, or Python's own memory would count."""
    start = time.perf_counter()
    done = subprocess.run(["/usr/bin/time", "-f", "%M", *map(str, command)], stdout=subprocess.DEVNULL, check=True,
                          stderr=subprocess.PIPE, env={**os.environ, "XDG_DATA_HOME": str(home)})
    return 1000 * (time.perf_counter() - start), int(done.stderr.split()[-1]) / 1024


def race(*sides):
    rounds = [[measure(*side) for side in sides] for _ in range(RUNS + 1)][1:]
    return [[statistics.median(values) for values in zip(*side)] for side in zip(*rounds)]


def report(what, ours, theirs, unit, target):
    verdict = "ok" if ours <= target * theirs else "MISSED"
    print(f"{what}: {ours:.1f} against {theirs:.1f} {unit} = {ours / theirs:.2f}, target {target}: {verdict}", flush=True)


def report_count(what, count, target):
    print(f"{what}: {count}, target {target}: {'ok' if count <= target else 'MISSED'}", flush=True)


def make_characters(folder, count):
    """No two are alike, so that nothing gains from meeting the same text again. The seed is fixed."""
    chance = random.Random(1)
    qualities = [quality["id"] for quality in json.loads(subprocess.check_output([CLI, "qualities", "--json"]))["qualities"]]

    def words(count):
        return " ".join("".join(chance.choices("aaeeiioubdfghklmnprst", k=chance.randint(3, 8))) for _ in range(count))

    folder.mkdir(parents=True)
    for number in range(count):
        body, mind, will, flux = chance.sample(chance.choice([[3, 1, 1, 1], [2, 2, 2, 1], [3, 2, 0, 0]]), 4)
        advances = "".join(f'<advance stat="{stat}"/>' for stat in chance.choices(STATS, k=chance.randint(0, 4)))
        chosen = "".join(f'<quality id="{quality}"/>' for quality in chance.sample(qualities, 6))
        (folder / f"{number}.character.xml").write_text(f"""<character>
            <name>{words(2).title()}</name><origin>{words(3)}</origin>
            <stats body="{body}" mind="{mind}" will="{will}" flux="{flux}"/>
            <advances>{advances}</advances><qualities>{chosen}</qualities>
            <equipment><item name="{words(2)}"/><item name="{words(1)}" notes="{words(3)}"/></equipment>
            <status echo="{chance.randint(0, 4)}" xp="{chance.randint(0, 2)}"/><history>{words(18)}</history>
            </character>""")
    return sorted(folder.iterdir())


def make_library(work, count):
    make_characters(work / f"home-{count}/echoes/library", count)
    return work / f"home-{count}"


def make_campaign(work, count):
    """The example party, after evenings of real rolls that are repeated to make up the count."""
    text = (work / "played.xml").read_text()
    entries = re.findall(r" *<entry .*?/>\n", text, re.S)
    journal = "".join(entries[number % len(entries)] for number in range(count))
    file = work / f"journal-{count}.xml"
    file.write_text(text[:text.index(entries[0])] + journal + text[text.rindex(entries[-1]) + len(entries[-1]):])
    return file


def play(work):
    table = shutil.copy(TOP / "data/examples/under-genesis.campaign.xml", work / "played.xml")
    names = [seat["name"] for seat in json.loads(subprocess.check_output([CLI, "show", table, "--json"]))["characters"]]
    for seat, name in enumerate(names):
        for seed in range(8):
            measure([CLI, "table", table, "roll", name, "--pool", 1 + seed % 5, "--seed", 8 * seat + seed], work)
        measure([CLI, "table", table, "echo", name, 0], work)


def starting(work):
    settings = Path.home() / ".config/gtk-4.0/settings.ini"  # the home is with-display's, and starts empty
    settings.parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-font-name=Cantarell 11\n")
    empty, some, many = race(([START, "empty"], work), ([START], make_library(work, 200)),
                             ([START], make_library(work, 2000)))
    report("Start with 200, against an empty window", some[0], empty[0], "ms", 1.4)
    report("Its memory", some[1], empty[1], "MiB", 1.25)
    report("Start with 2,000, against 200", many[0], some[0], "ms", 1.2)


def loading(work):
    large = make_campaign(work, 50000)
    ours, lint, less = race(([CLI, "show", large], work), (["xmllint", "--noout", large], work),
                            ([CLI, "show", make_campaign(work, 5000)], work))
    report("Load 50,000 entries, against xmllint", ours[0], lint[0], "ms", 0.5)
    report("Its memory", ours[1], lint[1], "MiB", 0.25)
    report("Against 5,000 entries", ours[0], less[0], "ms", 11)


def playing(work):
    def sit(entries, *options):
        return json.loads(subprocess.check_output([TABLE, make_campaign(work, entries), *options]))

    subprocess.run(["xdotool", "mousemove", "0", "767"], check=True)  # over the window, it would raise a tooltip
    large, small = zip(*[(sit(50000), sit(50)) for _ in range(SITTINGS)])
    for action in ["roll", "undo", "keystroke"]:
        ours, theirs = (statistics.median(sitting[action] for sitting in side) for side in (large, small))
        report(f"One {action} with 50,000 entries, against 50", ours, theirs, "ms", 1.2)

    churned = sit(50, "churn")
    report("Heap after 10,000 actions, against before", churned["heap after"], churned["heap before"], "KiB", 1.05)
    report_count("Cards of six that one player’s roll, echo, keystroke and undos redrew",
                 max(sitting["cards redrawn"] for sitting in large), 1)
    report_count("Frames in two idle seconds", max(sitting["idle frames"] for sitting in large), 0)


def printing(work):
    ours = [CLI, "print", *make_characters(work / "party", 100), "-o", work / "sheets.pdf"]
    measure(ours, work)
    subprocess.run(["pdftotext", work / "sheets.pdf"], check=True)
    sheets, bare = race((ours, work), ([BARE_PDF, work / "sheets.txt", work / "bare.pdf"], work))
    report("Print 100 sheets, against a bare loop", sheets[0], bare[0], "ms", 1.5)


for switch in ["GDK_DEBUG", "GDK_DISABLE"]:  # on a desktop every GTK program loads OpenGL, which the tests switch off
    os.environ.pop(switch, None)

with tempfile.TemporaryDirectory() as folder:
    play(Path(folder))
    for part in [starting, loading, playing, printing]:
        if part.__name__ in (sys.argv[4:] or [part.__name__]):
            part(Path(folder))
