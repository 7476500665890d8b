"""Which of a table's columns are scored, which way, and on what scale."""

from collections.abc import Iterable, Sequence

from proofboard.files.numbers import Ambiguous
from proofboard.files.problems import Refused, Unreadable, quoted
from proofboard.sources.survey import scales
from proofboard.sources.survey.cells import Cells
from proofboard.sources.survey.choices import Answer, Choices, Doubt, Scale, flag
from proofboard.sources.survey.columns import LeftOut, Numbers, by_name, falls_with, lies_between, total_words
from proofboard.sources.survey.grids import Grid, some
from proofboard.sources.survey.headline import FOLLOWS, Columns, Headline
from proofboard.tables import SEAM, Row

_MOST_CELLS_NAMED = 5
_FEWEST_COMPARED = 6


class Scoring:
    """`tests` are scored. They share a direction and a scale if they are `joined` under one name.

    `questions` must be answered. `doubt` is about a direction that nothing states, and can go unasked.
    """

    def __init__(self, grid: Grid, cells: Cells, choices: Choices) -> None:
        self._grid, self._cells = grid, cells
        self.questions: list[Doubt] = []
        self.warnings: list[str] = []
        self._odd: set[str] = set()
        self.skipped = self._named(choices.skipped, also=grid.fields)
        self._lower, self._higher = (
            self._named(choices.lower_is_better),
            self._named(choices.higher_is_better),
        )
        self.stated = {name: choices.scales[typed] for name, typed in self._named(choices.scales).items()}
        self._measured = {*self.stated, *self._lower, *self._higher} - {*self.skipped}
        self.wanted = self._named(choices.tests)
        rank_by = next(iter(self._named(filter(None, [choices.rank_by]))), None)
        self.columns = Columns(self._usable(rank_by), cells.has_errors, is_ordered=grid.is_ordered)
        self.headline = self._headline(rank_by)
        self.tests = self._tests()
        is_headlines = self.headline.name and set(self.tests) == set(self.headline.tests)
        self.joined = self.headline.name if is_headlines else self.tests[0] if len(self.tests) == 1 else None
        groups = {self.joined: self.tests} if self.joined else {name: [name] for name in self.tests}
        said = {name: self._direction(name, tests) for name, tests in groups.items()}
        unsettled = self._ask_by_heading([name for name in groups if said[name] is None])
        self.lower = {test: bool(said[name]) for name, tests in groups.items() for test in tests}
        self.scales = {
            test: scale for name, tests in groups.items() for test, scale in self._scales(name, tests)
        }
        by_text = self._doubt_by_text(unsettled)
        self.doubt = by_text or self._doubt_by_order(unsettled)
        if by_text and any(each.scale_of for each in self.questions):  # A scale states a direction too.
            self.questions.append(by_text)
        self._warn_of_other_orders()
        self._warn_of_contrary_tests(() if self.joined else unsettled)
        if self.questions and not self.joined and not self.wanted:
            for name in self.columns.sorted_beyond_chance()[:1]:
                remedy = (
                    f"If the table ranks by that alone, pass {flag('rank-by', name)}, and answer no more."
                )
                self._ask(f"The rows are sorted by {quoted(name)}.", remedy)

    def why_not(self, name: str) -> LeftOut:
        heading = self._grid.heading(name)
        if name not in self._cells.numbers:
            return LeftOut.TEXT
        if self.wanted:
            return LeftOut.UNWANTED
        if not heading:
            return LeftOut.UNNAMED
        return self.columns.left_out.get(name) or by_name(heading) or LeftOut.BESIDE

    def _named(self, typed: Iterable[str], also: Sequence[str] = ()) -> dict[str, str]:
        """Each name as the file spells it, and as it was typed."""
        named, known = {}, list(dict.fromkeys((*self._cells.candidates, *also)))
        for each in typed:
            try:
                named[self._grid.locate([each], known)[0]] = each
            except Refused as refusal:
                self.questions += map(Doubt, refusal.problems)
        return named

    def _usable(self, rank_by: str | None) -> dict[str, Numbers]:
        """A column that goes by its position has no name, or shares one such as "SE" with another."""

        def is_usable(name: str) -> bool:
            heading = self._grid.heading(name)
            return name == rank_by or heading == name or (bool(heading) and by_name(heading) is None)

        numbers = self._cells.numbers.items()
        return {name: values for name, values in numbers if name not in self.skipped and is_usable(name)}

    def _headline(self, rank_by: str | None) -> Headline:
        if rank_by and rank_by not in self.columns.numbers:
            self._ask(f"{quoted(rank_by)} has no numbers to rank by.", "Name another column with --rank-by.")
            return Headline()
        headline = self.columns.headline(rank_by, self._measured)
        if headline.name and headline.rivals and not self.wanted:
            names = [headline.name, *headline.rivals]
            cause = f"The table may rank by any of {some(names)}, and its order does not settle which."
            answers = [Answer(quoted(name), "rank_by", name) for name in names]
            self._ask(cause, f"Name the one, as in {flag('rank-by', names[0])}.", answers)
        return headline

    def _tests(self) -> list[str]:
        measured = self._measured
        if self.wanted:
            # The name of a mean stands for its tests, and is no test beside them.
            chosen = {*self.wanted, *(measured - {self.headline.name})}
        elif self.headline.name:
            chosen = set(self.headline.tests)
            if unscored := sorted(measured - {self.headline.name, *chosen}):
                said = f"The table ranks by {quoted(self.headline.name)}, so {some(unscored)} is not scored."
                self.warnings.append(f"{said} To score it, name every test with --test.")
        else:
            chosen = {*self.columns.tests, *measured}
        if not (tests := [name for name in self._cells.candidates if name in chosen]):
            self._ask_for_a_test()
        return tests

    def _ask_for_a_test(self) -> None:
        if numeric := [name for name in self._cells.numbers if name not in self.skipped]:
            cause = f"The only numbers are under {some(numeric)}, and none of those looks like a test."
            answers = [Answer(quoted(name), "rank_by", name) for name in numeric]
            self._ask(cause, f"Name what the table ranks by, as in {flag('rank-by', numeric[-1])}.", answers)
        else:
            cause = "No named column has a number beside a model's name."
            self._ask(cause, "Give the file a row for each model and a column for each test.")

    def _direction(self, name: str, tests: Sequence[str]) -> bool | None:
        """Whether lower is better. None if nothing settles it."""
        names = {name, *tests}
        flags = {scale.lower_is_better for each, scale in self.stated.items() if each in names}
        flags |= {lower for lower, named in ((True, self._lower), (False, self._higher)) if names & {*named}}
        if len(flags) > 1:
            cause = f"The options disagree about which way is better in {quoted(name)}."
            self._ask(cause, "Keep one. In --scale, the worst value comes first.")
        arrows = {scales.arrow_in(self._said_of(each)) for each in tests}
        fit = self.columns.against_rank(name) if name == self.joined and name in self.columns.numbers else 0
        signs = (
            *flags,
            scales.arrow_in(name),
            scales.arrow_in(self._said_of(name)),
            arrows.pop() if len(arrows) == 1 else None,
            fit < 0 if abs(fit) > FOLLOWS else None,
        )
        if (lower := next((sign for sign in signs if sign is not None), None)) is not None:
            return lower
        # A total that is no plain mean is still made of the columns beside it.
        is_opaque = name == self.joined and name in tests and total_words(name)
        parts = [each for each in (self.columns.results if is_opaque else tests) if each != name]
        hinted = [each for each in (name, *parts) if scales.signs_of_lower(self._said_of(each))]
        if name not in hinted and 2 * len(hinted) <= max(len(parts), 2):
            return None
        self._ask_which_way("its name" if name in hinted else "the names of its parts", [name])
        return False

    def _said_of(self, name: str) -> str:
        return f"{name} {self._grid.said_of(self._cells.candidates[name].field)}"

    def _unexplained(self, signs: set[str]) -> set[str]:
        """A word that a column has in its name is about that column, and about any total of it."""
        if self.joined and total_words(self.joined):
            return signs
        named = {sign for n in self._cells.numbers for sign in scales.signs_of_lower(self._said_of(n))}
        is_a_test = any(scales.signs_of_lower(self._said_of(name)) for name in self.tests)
        return signs - named - ({"lower"} if is_a_test else set())

    def _ask_by_heading(self, unsettled: list[str]) -> list[str]:
        """Returns those that are still unsettled, and not asked about."""
        signs = scales.signs_of_lower(self._grid.above)
        if not unsettled or not self._unexplained(signs):
            return unsettled
        self._ask_which_way(f"the heading {quoted(self._grid.above)}", unsettled)
        return []

    def _ask_which_way(self, by: str, names: Sequence[str]) -> None:
        remedy = f"Pass {scales.flags_for('lower', names)}, or {scales.flags_for('higher', names)}."
        remedy += " If the table ranks by another column, name it with --rank-by." * bool(self.joined)
        self._ask(f"By {by}, lower may be better in {some(names)}.", remedy, scales.directions(names))

    def _scales(self, name: str, tests: Sequence[str]) -> list[tuple[str, Scale | None]]:
        """None is for a test with no bounds, which only the table's own headline may have."""
        stated = {test: self.stated.get(test) or self.stated.get(name) for test in tests}
        rest = [test for test in tests if not stated[test]]
        if not rest or not all(list(map(self._is_sound, rest))):
            return list(stated.items())
        values = [value for test in rest for value in self._cells.numbers.get(test, {}).values()]
        texts = (name, *rest, *(cell for test in rest for _, cell in self._cells.candidates[test].cells()))
        signed = any("%" in text for text in texts)
        scale = (
            scales.scale_of(values, has_percent_sign=signed, lower=self.lower[rest[0]]) if values else None
        )
        if not values or (scale is None and (name != self.joined or len(rest) < len(tests))):
            problem = scales.needs_scale(rest[0], values).at(self._grid.shown, self._grid.line)
            answers = [
                Answer("leave it out", "skipped", rest[:1]),
                Answer("rank by it alone", "rank_by", rest[0]),
            ]
            self.questions.append(Doubt(problem, answers, scale_of=rest[0]))
        return [(test, stated[test] or scale) for test in tests]

    def _is_sound(self, name: str) -> bool:
        """Each cell that is no number is named once, however many columns have it."""
        if name in self._cells.sound:
            return True
        faults: dict[str, Doubt] = {}
        for row, cell in self._cells.candidates[name].cells():
            try:
                self._cells.read(name, row)
            except Ambiguous as fault:
                remedy = f"{fault.remedy} Pass --decimal point, or --decimal comma."
                faults[""] = Doubt(
                    row.problem(fault.code, f"Under {quoted(name)}: {fault.cause}", remedy), _MARKS
                )
                break
            except Unreadable as fault:
                faults.setdefault(cell, self._about_cell(name, row, cell, fault))
        self.questions += [doubt for cell, doubt in faults.items() if cell not in self._odd][
            :_MOST_CELLS_NAMED
        ]
        self._odd |= faults.keys()
        return not faults

    def _about_cell(self, name: str, row: Row, cell: str, fault: Unreadable) -> Doubt:
        answers = [Answer("it is no result", "no_values", [cell])]
        remedy = fault.remedy if SEAM in cell else f"If it is no result, pass {flag('no-value', cell)}."
        if name != self.joined:  # Without its headline, the board would be another one.
            answers.append(Answer("leave the column out", "skipped", [name]))
            remedy += f" Or pass {flag('skip', name)}."
        return Doubt(row.problem(fault.code, f"Under {quoted(name)}: {fault.cause}", remedy), answers)

    def _doubt_by_text(self, unsettled: Sequence[str]) -> Doubt | None:
        signs = sorted(self._unexplained(scales.signs_of_lower(self._grid.around, is_prose=True)))
        if not signs or not unsettled:
            return None
        cause = f"By the text around the table ({some(signs)}), lower may be better in {some(unsettled)}."
        return self._doubt(cause, "Higher is taken as better.", unsettled)

    def _doubt_by_order(self, unsettled: Sequence[str]) -> Doubt | None:
        """Papers put their best row last, so rows that rise are no verdict."""
        slopes = {name: self.columns.slope(name) for name in unsettled if name in self.columns.numbers}
        fewest = 2 if self.joined else 3
        rising = [name for name in slopes if slopes[name] < 0 and len(self.columns.numbers[name]) >= fewest]
        if not rising or 1 in slopes.values():
            return None
        rows = [row for row, _ in self._cells.candidates[rising[0]].cells()]
        first, last = (quoted(self._cells.layout.label_of(row)) for row in (rows[0], rows[-1]))
        cause = f"The rows rise in {some(rising)}, from {first} to {last}."
        return self._doubt(cause, "Higher is taken as better, so the last wins.", rising)

    def _doubt(self, cause: str, taken: str, names: Sequence[str]) -> Doubt:
        remedy = f"{taken} If lower is better, start again with {scales.flags_for('lower', names)}."
        return Doubt(self._grid.problem(cause, remedy), scales.directions(names))

    def _warn_of_other_orders(self) -> None:
        name, columns = self.headline.name, self.columns
        if self.wanted or (name and (columns.rank or columns.slope(name))):
            return
        for other in columns.sorted_beyond_chance()[:1]:
            rest = [columns.numbers[each] for each in self.tests if each != other and each in columns.numbers]
            if other not in self.tests:
                by = quoted(name) if name else "the mean of its tests"
                said = f"The board ranks by {by}, but the rows are sorted by {quoted(other)}."
            elif not name and len(rest) > 1 and lies_between(columns.numbers[other], rest):
                said = f"{quoted(other)} is averaged with the other columns, but it may be their total."
            else:
                return
            self.warnings.append(f"{said} If the table ranks by it, pass {flag('rank-by', other)}.")

    def _warn_of_contrary_tests(self, unsettled: Iterable[str]) -> None:
        """Good models are good at most tests. Where the best do worst, the column may run the other way."""
        numbers = self.columns.numbers
        for name in (name for name in unsettled if len(numbers.get(name, ())) >= _FEWEST_COMPARED):
            others = [each for each in self.tests if each != name and each in numbers][:_FEWEST_COMPARED]
            against = [
                falls_with(numbers[name], numbers[each]) * (-1 if self.lower[each] else 1) for each in others
            ]
            if len(against) > 1 and min(against) > FOLLOWS:
                said = f"The models that do best elsewhere are lowest in {quoted(name)}."
                self.warnings.append(
                    f"{said} If lower is better there, pass {flag('lower-is-better', name)}."
                )

    def _ask(self, cause: str, remedy: str, answers: Sequence[Answer] = ()) -> None:
        self.questions.append(Doubt(self._grid.problem(cause, remedy), answers))


_MARKS = (
    Answer("decimal points: 1,312 is over a thousand", "decimal", "point"),
    Answer("decimal commas: 1.312 is over a thousand", "decimal", "comma"),
)
