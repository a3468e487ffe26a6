import pytest

from renso.simulation.lexicon.core import Core, core, parse_entry
from renso.simulation.lexicon.validate import core_problems

# JMdict entries of which the core names a sense that the compiled lexicon leaves out for that
# spelling: a particle, an interjection or a rare word in kana. The core's own sense still competes.
NOT_COMPILED = {
    1007340, 1010240, 1099100, 1107380, 1163940, 1201620, 1266890, 1335520, 1372410, 1383800,
    1399830, 1420840, 1454500, 1454510, 1470560, 1481920, 1504900, 1530970, 1545780, 1548370,
    1550140, 1569580, 1577100, 1582300, 1583250, 1599390, 2427830, 2612170, 2780660,
}  # fmt: skip
ASSOCIATES = " ".join(f"word{number}" for number in range(30))
ENTRY = f"""= bank
@ - bank%1:14:00:: 60% money bank
en: a business that keeps money
situation: {ASSOCIATES}
cue: _ account/loan | <adj> _
@ - bank%1:17:01:: 40% river bank
en: the side of a river
action: {ASSOCIATES}
cue: river _
"""


@pytest.mark.parametrize(("language", "fewest"), [("ja", 1200), ("en", 600)])
def test_the_core_is_sound_and_large(language, fewest):
    known = tuple(f"jmdict:{entry}." for entry in NOT_COMPILED)
    problems = [
        str(problem)
        for problem in core_problems(core(language))
        if not (problem.code == "C04" and problem.detail.startswith(known))
    ]
    assert problems == []
    entries = [parse_entry(block, language) for block in core(language).blocks]
    assert len({sense.source_ids[0] for entry in entries for sense in entry.senses}) >= fewest


def problems_in(folder, text):
    (folder / "entries.txt").write_text(text)
    return list(core_problems(Core(folder, "en")))


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("60% ", "", "C01"),
        ("cue: river _\n", "cue: river _\n" + ENTRY, "C02"),
        (ENTRY[ENTRY.rindex("@") :], "", "C03"),
        ("bank%1:17:01::", "bat%1:05:00::", "C04"),
        ("bank%1:17:01::", "bank%1:14:00::", "C05"),
        ("river bank", "money bank", "C06"),
        ("action: word0", "action: word1", "C07"),
        ("en: the side of a river\n", "", "C08"),
        ("cue: river _\n", "", "C09"),
        ("river _", "river", "C10"),
        ("<adj>", "<colour>", "C10"),
        ("account/loan", "account//loan", "C10"),
        ("40%", "0%", "C11"),
    ],
)
def test_each_fault_has_its_code(tmp_path, old, new, code):
    assert [problem.code for problem in problems_in(tmp_path, ENTRY.replace(old, new))] == [code]


def test_a_problem_reads_as_one_line(tmp_path):
    (problem,) = problems_in(tmp_path, ENTRY.replace("cue: river _\n", ""))
    assert str(problem) == "C09 bank: the sense has no cue (river bank)"
