"""Tests of the generator, and of the tables against netlib's own prototypes."""

import re
import sys
import unittest
from pathlib import Path

API = Path(__file__).resolve().parents[2] / "src" / "api"
sys.path.insert(0, str(API))

from generator import abi, c_api, descriptors, drop_in, reference  # noqa: E402
from generator.cula_names import Cula, read_cula  # noqa: E402
from generator.declarations import TableError, parse_arguments  # noqa: E402
from generator.layout import WIDTH, listing  # noqa: E402
from generator.model import Role, routines_of  # noqa: E402
from generator.tables import read_families, read_family  # noqa: E402

FAMILIES = read_families(API / "tables")
EXAMPLE = '''
[orgxx]
complex_name = "ungxx"
summary = "An example."
arguments = """
  trans: option NT/NC
  n:     size
  a:     in T[max(n, 1), n]
  ...    if trans == 'N' reads triangle('L')
  lda:   ld
  real wr: out R[n]
  complex w: out T[n]
  work:  work T[lwork]
  lwork: length complex ? n : 2 * n
  info
"""
kind = "product"
flops = "n * n"
steps = "n"
driver.real = "orgxx(a, wr)"
'''


class Declarations(unittest.TestCase):
    def test_an_entry_has_a_real_and_a_complex_half(self):
        routines = routines_of([read_family("example", EXAMPLE)])
        self.assertEqual([r.name for r in routines], ["sorgxx", "dorgxx", "cungxx", "zungxx"])
        self.assertEqual(
            c_api.parameters(routines[1]),
            ["char trans", "int n", "const double* a", "int lda", "double* wr"],
        )
        self.assertEqual(c_api.parameters(routines[2])[-1], "lapwing_complex_float* w")
        trans, _, a, *_ = routines[3].signature.arguments
        self.assertEqual(trans.letters, "NC")
        self.assertEqual(a.shape, ("max(n, 1)", "n"))
        self.assertEqual(a.clauses, {"if": "trans == 'N'", "reads": "triangle('L')"})

    def test_only_routines_with_a_driver_count_as_accelerated(self):
        family = read_family("example", EXAMPLE)
        self.assertEqual([r.name for r in drop_in.exported([family])], ["sorgxx", "dorgxx"])
        real, complex_ = reference.rows(family.entries[0])
        self.assertTrue(real.endswith("| GPU |") and complex_.endswith("| CPU |"))

    def test_mistakes_in_a_list_are_refused(self):
        for text in (
            "n: sise",
            "n size",
            "n: size\nn: size",
            "a: in T[n, n]",
            "lda: ld",
            "info\nn: size",
            "lwork: length 1",
            "a: in T[n] if x if y",
            "equed: option NR given x",
            "n: size holds packed(x, n)",
            "r: in R[n] heads n",
            "r: out R heads n if n > 0",
        ):
            with self.subTest(text), self.assertRaises(TableError):
                parse_arguments(text, is_complex=False)

    def test_lists_that_the_runtime_cannot_pass_are_refused(self):
        for line, most, last in (("size", 32, ""), ("option N", 6, ""), ("int", 8, "r: returns R")):
            lines = [f"x{i}: {line}" for i in range(most + 1)]
            parse_arguments("\n".join([*lines[1:], last]), is_complex=False)
            with self.assertRaisesRegex(TableError, f"has more than {most} "):
                parse_arguments("\n".join([*lines, last]), is_complex=False)

    def test_mistakes_in_an_entry_name_it(self):
        for text, words in (
            (EXAMPLE.replace("flops", "flop"), "lacks flops"),
            (EXAMPLE + 'colour = "red"', "has the unknown key colour"),
            (EXAMPLE + 'gpu_if = "n > 1"', "lacks gpu_note"),
            (EXAMPLE + 'precisions = "q"', "the precisions are"),
        ):
            with self.assertRaisesRegex(TableError, rf"example.toml, \[orgxx\]: {words}"):
                read_family("example", text)

    def test_members_and_letters_are_not_arguments(self):
        found = descriptors.identifiers("job == 'n' ? Region::all() : m + x.rows")
        self.assertEqual(found, {"job", "m", "x"})

    def test_long_lists_break_between_items(self):
        text = listing("  f(", ["argument"] * 30, ")", continuation=" &")
        self.assertLessEqual(max(map(len, text.splitlines())), WIDTH)
        self.assertEqual(re.sub(r" &\n +", " ", text), f"  f({', '.join(['argument'] * 30)})")


class Tables(unittest.TestCase):
    def test_every_cula_routine_exists(self):
        cula = read_cula(API / "cula.toml", FAMILIES)
        self.assertEqual(cula.missing, [])
        # 238 from the C headers, and 42 from the Fortran modules.
        self.assertEqual([len(group) for group in cula.groups.values()], [238 + 42, 34])

    def test_the_abi_lists_gain_a_new_routine_and_lose_nothing(self):
        root = API.parents[1]
        lists = abi.lists(root, [read_family("example", EXAMPLE)], Cula({}, []))
        added = {}
        for name, text in lists.items():
            recorded = set((root / name).read_text().splitlines())
            self.assertLessEqual(recorded, set(text.splitlines()))
            added[Path(name).stem] = set(text.splitlines()) - recorded
        self.assertIn("lapwing_dorgxx int(char,int,const double*,int,double*)", added["lapwing"])
        self.assertIn("scipy_dorgxx_64_", added["lapwing_lapack"])

    def test_types_and_order_are_those_of_lapack_h(self):
        header = Path("/usr/include/lapack.h")
        if not header.exists():
            self.skipTest("LAPACKE's headers are not installed")
        text = re.sub(
            r"#ifdef LAPACK_FORTRAN_STRLEN_END.*?#endif", "", header.read_text(), flags=re.S
        )
        prototypes = dict(re.findall(r"\w LAPACK_(\w+?)(?:_base)?\s*\(([^()]*)\);", text))
        kinds = {"float": "s", "double": "d", "lapack_int": "i", "lapack_logical": "i", "char": "h"}
        kinds |= {"lapack_complex_float": "c", "lapack_complex_double": "z"}
        others = read_families(API / "tables/host", exported=False)
        others += read_families(API.parents[1] / "tests/tables")
        compared = [r for r in routines_of(FAMILIES + others) if r.name in prototypes]
        self.assertGreater(len(compared), 30)
        for routine in compared:
            if "cpu" in routine.signature.keys:
                continue
            words = [re.findall(r"\w+", item) for item in prototypes[routine.name].split(",")]
            theirs = [kinds.get(next(w for w in item if w != "const"), "i") for item in words]
            ours = [
                "h" if argument.role == Role.OPTION else argument.kind(routine.precision)
                for argument in routine.signature.arguments
                if argument.role != Role.RESULT
            ]
            with self.subTest(routine.name):
                self.assertEqual("".join(ours), "".join(theirs))


if __name__ == "__main__":
    unittest.main()
