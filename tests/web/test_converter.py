"""The converter, run on a copy of the build in which something has been spoilt."""
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from browser import BUILD, BrowserTest

BEFORE = "Why does a network learn the broad"  # a line of prose to put others before


class Converter(BrowserTest):
    def setUp(self):
        self.copy = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.copy)
        for name in "src", "figures", "roots", "live.wasm", "paper.pdf", "claims.tsv":
            (self.copy / name).symlink_to(BUILD / name)
        shutil.copy(BUILD / "paper.nw", self.copy)
        for name in "tex", "results":
            shutil.copytree(BUILD / name, self.copy / name)

    def shell(self, command):
        settings = {"B": str(self.copy), "SEED": "1", "SCALE": "full", "TOP": os.getcwd()}
        return subprocess.run(command, shell=True, cwd=self.copy, env=os.environ | settings,
                              capture_output=True, text=True, check=False)

    def convert(self):
        return self.shell('cd "$TOP" && sh tools/web/web.sh')

    def replace(self, name, old, new):
        """Returns the number of the line on which the old text began."""
        text = (self.copy / name).read_text()
        (self.copy / name).write_text(text.replace(old, new, 1))
        return text[:text.index(old)].count("\n") + 1

    def test_unknown_latex_stops_it_with_its_line(self):
        spoilt = {"marginpar": r"Some \marginpar{words}. \texttt{An argument begins",
                  "fbox": r"and goes on \fbox{here}}.",
                  "nosuchsymbol": r"A formula $\nosuchsymbol$.",
                  "verse": r"\begin{verse} x \end{verse}"}
        first = self.replace("paper.nw", BEFORE, "\n".join([*spoilt.values(), BEFORE]))
        outcome = self.convert()
        self.assertNotEqual(outcome.returncode, 0)
        for line, name in enumerate(spoilt, first):
            self.assertRegex(outcome.stderr, f"paper.nw:{line}: .*{name}")
        self.assertFalse((self.copy / "web").exists())

    def test_a_failed_claim_shows_on_the_first_page_and_a_note_stays_text(self):
        self.browser.visit("index.html")
        self.assertEqual(self.browser.all(".failing"), [])
        self.replace("results/spectrum.claims.tsv", "\tpass\n", "\tfail\n")
        notes = next(path for path in self.copy.glob("results/*.numbers.tsv")
                     if "version/gsl\t" in path.read_text())
        self.replace(notes, "version/gsl\t", "version/gsl\t<img src=x> &amp; \\oops ")
        self.shell('awk -f "$TOP/tools/make/values.awk" results/*.claims.tsv'
                   " results/*.numbers.tsv paper.nw >tex/values.tex")
        self.assertEqual(self.convert().stderr, "")
        self.browser.visit("index.html", self.copy / "web")
        self.assertRegex(self.browser.one(".warning").text, "Failed claims: spectrum/")
        self.assertTrue(self.browser.all("tr:has([id='finding:spectrum']) .failing"))
        self.browser.visit("claims.html", self.copy / "web")
        self.assertEqual(self.browser.all("main img"), [])
        self.assertIn("&amp;", self.browser.one(".result[href$='version/gsl']").text)
