"""Prints sheets and reads them back with poppler."""

import html
import itertools
import re
import subprocess

from shell import EXAMPLE, FILES, CliTest

WORD = re.compile(r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>')
PAPERS = {"a4": (595, 842), "letter": (612, 792)}


class Printing(CliTest):
    def print(self, file, paper="a4"):
        """Check that no word is off its page or on another, and return each page's text."""
        self.cli("print", file, "-o", "out.pdf", "--paper", paper)
        boxes = subprocess.run(["pdftotext", "-bbox", "out.pdf", "-"], cwd=self.folder, capture_output=True,
                               encoding="utf-8", check=True).stdout
        pages = []
        for width, height, body in re.findall(r'<page width="(.*?)" height="(.*?)">(.*?)</page>', boxes, re.S):
            self.assertEqual((round(float(width)), round(float(height))), PAPERS[paper])
            words = [(*map(float, match[:4]), html.unescape(match[4])) for match in WORD.findall(body)]
            for left, top, right, bottom, word in words:
                self.assertTrue(left > 30 and top > 30 and right < float(width) - 30 and bottom < float(height) - 25, word)
            for a, b in itertools.combinations(words, 2):
                overlap = min(min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1]))
                self.assertLess(overlap, 2, (a, b))
            pages.append(" ".join(word[4] for word in words))
        return pages

    def test_a_sheet_is_one_page_with_everything(self):
        for paper in PAPERS:
            (page,) = self.print(FILES / "format-1.character.xml", paper)
            for text in ["Noémie Varga", "Tunnel surveyor", "7 = Body 3 + Level 3 + Tough 1", "Humming shard", "4/18",
                         "Savant (stone, water)", "Phobia (An animal, moths)", "Plumb line", "×4", "Water tokens",
                         "The ferry keeper", "cistern & came back", "<b>%s</b>"]:
                self.assertIn(text, page)

    def test_a_campaign_prints_its_party(self):
        pages = self.print(EXAMPLE, "letter")

        self.assertEqual(len(pages), 6)
        for page, name in zip(pages, ["Brakka", "Wren", "Kesh", "Odile", "Tamsin", "Ilo"]):
            self.assertIn(name, page)

    def test_long_contents_flow_on(self):
        history = [f"w{n}x" for n in range(2500)]
        items = [f"item{n}x" for n in range(70)]
        file = self.character("long.xml", f"<name>{'Long name ' * 20}</name><history>{' '.join(history)}</history>"
                              f"<notes>{'Ж' * 500}</notes><advances>{'<advance/>' * 39}</advances><equipment>"
                              + "".join(f'<item name="{item}"/>' for item in items) + "</equipment>")
        pages = self.print(file)

        self.assertGreater(len(pages), 2)
        self.assertLessEqual(set(history + items), set(" ".join(pages).split()))
        self.assertEqual("".join(pages).count("Ж"), 500)
        for number, page in enumerate(pages, 1):
            self.assertIn(f"Page {number}", page)

    def test_a_broken_rule_prints_with_a_note(self):
        self.assertIn("15 points of 10", self.print(self.character("a.xml", '<stats body="4"/>'))[0])

    def test_a_failed_write_is_reported(self):
        file = self.character("a.xml", "<name>Kesh</name>")

        self.assertIn("no/out.pdf", self.cli("print", file, "-o", "no/out.pdf", status=2).stderr)
        self.cli("print", file, "-o", file, status=2)
        self.assertIn("Kesh", (self.folder / file).read_text())
