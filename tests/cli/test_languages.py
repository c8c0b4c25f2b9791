"""French and German, on the command line and on paper."""

import os
import subprocess
from pathlib import Path

from pdf import PdfTest
from shell import EXAMPLE

PO = Path(__file__).resolve().parents[2] / "po"


class Languages(PdfTest):
    def test_each_translation_is_complete_and_well_formed(self):
        for language in ["de", "fr"]:
            done = subprocess.run(["msgfmt", "--check", "--statistics", "-o", "/dev/null", PO / f"{language}.po"],
                                  capture_output=True, text=True, env={**self.environment, "LC_ALL": "C"})
            self.assertRegex(done.stderr, r"^\d+ translated messages\.\n$")

    def test_each_translation_has_every_message_of_the_sources(self):
        template = self.folder / "echoes.pot"
        subprocess.run(["xgettext", "--from-code=UTF-8", "-k_", "-kN_", "-kC_:1c,2", "-kNC_:1c,2", "-f", PO / "POTFILES",
                        "-D", PO.parent, "-o", template], check=True, env={**os.environ, "GETTEXTDATADIRS": str(PO)})
        for language in ["de", "fr"]:
            done = subprocess.run(["msgcmp", PO / f"{language}.po", template], capture_output=True, text=True)
            self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_the_catalogue_and_paper_are_translated_and_fit(self):
        english = self.json("qualities")["qualities"]
        for language, word in [("de", "Schwelle"), ("fr", "seuil")]:
            locale = f"{language}_{language.upper()}"
            subprocess.run(["localedef", "-i", locale, "-f", "UTF-8", self.folder / f"{locale}.UTF-8"], check=True)
            self.environment["LOCPATH"] = str(self.folder)
            self.locale = f"{locale}.UTF-8"

            listed = self.cli("qualities").stdout
            self.assertEqual([quality["id"] for quality in english if quality["summary"] in listed], [])
            self.assertIn(word.lower(), " ".join(self.print(EXAMPLE)).lower())

            for example in EXAMPLE.parent.iterdir():
                for document in ["sheets", "blank", "tracker", "reference"]:
                    with self.subTest(language=language, example=example.name, document=document):
                        self.print(example, "--document", document)
