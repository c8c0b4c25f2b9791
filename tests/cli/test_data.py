"""What is installed beside the programs, and the translations."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from shell import EXAMPLE, CliTest

TOP = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["ECHOES_CLI"]).parent


class Data(CliTest):
    def run_tool(self, *command, **environment):
        done = subprocess.run(command, cwd=self.folder, env={**self.environment, **environment},
                              capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done

    def test_appstream(self):
        self.run_tool("appstreamcli", "validate", "--no-net", next(BUILD.glob("data/*.metainfo.xml")))

    def test_icons_are_svg(self):
        for icon in (TOP / "resources/icons").iterdir():
            self.assertEqual(self.run_tool("xmllint", "--xpath", "local-name(/*)", icon).stdout.strip(), "svg")

    def test_the_desktop_file_opens_each_kind_of_file(self):
        packages = self.folder / "data/mime/packages"
        packages.mkdir(parents=True)
        shutil.copy(next(BUILD.glob("data/*.Echoes.xml")), packages)
        self.run_tool("update-mime-database", packages.parent)

        for kind in ["character", "campaign", "pack"]:
            shutil.copy(EXAMPLE, self.folder / f"a.{kind}.xml")
            mime = f"application/x-echoes-{kind}+xml"
            self.assertIn(mime, self.run_tool("gio", "info", "-a", "standard::content-type", f"a.{kind}.xml").stdout)
            self.assertIn(mime + ";", next(BUILD.glob("data/*.desktop")).read_text())

    def test_man_pages_are_clean_and_name_every_command(self):
        for page in ["echoes.6", "echoes-cli.1"]:
            done = self.run_tool("groff", "-man", "-ww", "-Tutf8", "-P-cbou", TOP / "data" / page)
            self.assertEqual(done.stderr, "")

        commands = re.findall(r"^  ([a-z]+) ", self.cli("--help").stdout, re.M)
        self.assertGreater(len(commands), 9)
        for command in commands:
            self.assertRegex(done.stdout, rf"\b{command}\b")
