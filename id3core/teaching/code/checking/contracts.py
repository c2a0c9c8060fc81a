"""What each exercise asks for: its tables, its call, and which answers are right."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import pairwise, product
from typing import Any

from id3core.locales import Text, joined, say
from id3core.teaching.code.checking import cases, signatures
from id3core.teaching.code.checking.calling import Function, Outcome, among, near, takes
from id3core.teaching.code.checking.cases import Case
from id3core.teaching.code.checking.formulas import BASES, GAINS, SIGNS, WRONG_RANKINGS, Names, Score, leaders
from id3core.teaching.code.checking.nodes import Rules
from id3core.teaching.code.checking.signatures import Trial
from id3core.tree import measures
from id3core.tree.measures import Counts, information_gain


class Contract(ABC):
    """One exercise."""

    name: str

    @abstractmethod
    def cases(self) -> list[Case]:
        """The tables to try."""

    @abstractmethod
    def arguments(self, case: Case, function: Function) -> dict[str, Any]:
        """The call's arguments, in order, by name."""

    @abstractmethod
    def expected(self, case: Case) -> list[Any]:
        """The answers that tie for right; of trees, the core's."""

    @abstractmethod
    def accepts(self, outcome: Outcome) -> bool:
        """Whether the result of a call that raised nothing is right."""

    @abstractmethod
    def mistakes(self, trial: Trial) -> Iterator[Names]:
        """The usual mistakes whose signature the trial shows."""

    def remark(self, outcome: Outcome) -> Text | None:
        """What helps to see why a result is wrong."""
        return None


class Figure(Contract):
    """A function whose result is one number."""

    @abstractmethod
    def figure(self, case: Case, gain: Score = information_gain) -> float:
        """The number, with the gain worked out this way."""

    def expected(self, case: Case) -> list[Any]:
        return [self.figure(case)]

    def accepts(self, outcome: Outcome) -> bool:
        return near(outcome.result, self.figure(outcome.case))

    def formulas(self) -> Iterator[tuple[Names, float, Score]]:
        """Each combination of mistakes, with the factor and the gain that it amounts to."""
        for base, sign, (weights, gain) in product(BASES, SIGNS, GAINS):
            yield base + sign + weights, BASES[base] * SIGNS[sign], gain

    def mistakes(self, trial: Trial) -> Iterator[Names]:
        if signatures.log_of_zero(trial):
            yield ("log_of_zero",)
        for names, factor, gain in self.formulas():
            if trial.follows(
                near(each.result, factor * self.figure(each.case, gain)) for each in trial.outcomes
            ):
                yield names


class Entropy(Figure):
    name = "entropy"

    def cases(self) -> list[Case]:
        return [Case([{} for _ in case.y], case.y, []) for case in cases.tables()]

    def arguments(self, case: Case, function: Function) -> dict[str, Any]:
        return {"y": case.y}

    def figure(self, case: Case, gain: Score = information_gain) -> float:
        return measures.entropy(case.counts)

    def formulas(self) -> Iterator[tuple[Names, float, Score]]:
        """There are no subsets to weight."""
        return (formula for formula in super().formulas() if "unweighted" not in formula[0])


class InformationGain(Figure):
    name = "information_gain"

    def cases(self) -> list[Case]:
        return cases.one_feature()

    def arguments(self, case: Case, function: Function) -> dict[str, Any]:
        return {"X": case.X, "y": case.y, "feature": case.features[0]}

    def figure(self, case: Case, gain: Score = information_gain) -> float:
        return gain(case.subsets(case.values(case.features[0])))


class GainRatio(InformationGain):
    name = "gain_ratio"

    def figure(self, case: Case, gain: Score = information_gain) -> float:
        subsets = case.subsets(case.values(case.features[0]))
        return measures.gain_ratio(gain(subsets), measures.split_information(list(map(sum, subsets))))

    def formulas(self) -> Iterator[tuple[Names, float, Score]]:
        """The wrong logarithm may be above the line or below it."""
        for names, factor, gain in super().formulas():
            yield from ((names, factor, gain), (names, 1 / factor, gain))

    def mistakes(self, trial: Trial) -> Iterator[Names]:
        if signatures.zero_split_information(trial):
            yield ("zero_split_information",)
        yield from super().mistakes(trial)


class Choice(Contract):
    """A function that picks the split with the highest gain."""

    @abstractmethod
    def splits(self, case: Case) -> dict[Any, list[Counts]]:
        """The count table of each possible answer."""

    @abstractmethod
    def picks(self, outcome: Outcome, score: Score) -> bool:
        """Whether the result is best by this score."""

    def expected(self, case: Case) -> list[Any]:
        return leaders(self.splits(case)) or [None]

    def accepts(self, outcome: Outcome) -> bool:
        return self.picks(outcome, information_gain)

    def mistakes(self, trial: Trial) -> Iterator[Names]:
        for names, score in WRONG_RANKINGS:
            if trial.follows(self.picks(each, score) for each in trial.outcomes):
                yield names

    def remark(self, outcome: Outcome) -> Text | None:
        splits = self.splits(outcome.case).items()
        gains = [say("checking.gain_of", split=str(key), gain=information_gain(each)) for key, each in splits]
        return say("checking.gains", gains=joined(gains)) if gains else None


class ChooseBestFeature(Choice):
    name = "choose_best_feature"

    def cases(self) -> list[Case]:
        return cases.some_features()

    def arguments(self, case: Case, function: Function) -> dict[str, Any]:
        if takes(function, 3) and not (case.features == case.columns and takes(function, 2)):
            return {"X": case.X, "y": case.y, "features": case.features}
        return {"X": [{name: row[name] for name in case.features} for row in case.X], "y": case.y}

    def splits(self, case: Case) -> dict[Any, list[Counts]]:
        return {name: case.subsets(case.values(name)) for name in case.features}

    def picks(self, outcome: Outcome, score: Score) -> bool:
        return among(outcome.result, leaders(self.splits(outcome.case), score))


class BestThreshold(Choice):
    name = "best_threshold"

    def cases(self) -> list[Case]:
        return cases.numbers()

    def arguments(self, case: Case, function: Function) -> dict[str, Any]:
        return {"values": case.values("values"), "y": case.y}

    def splits(self, case: Case) -> dict[Any, list[Counts]]:
        values = case.values("values")
        pairs = pairwise(sorted(set(values)))
        return {(low + high) / 2: case.subsets(value <= low for value in values) for low, high in pairs}

    def picks(self, outcome: Outcome, score: Score) -> bool:
        splits = self.splits(outcome.case)
        if outcome.is_none:
            return not any(map(information_gain, splits.values()))
        return any(near(outcome.result, threshold) for threshold in leaders(splits, score))

    def mistakes(self, trial: Trial) -> Iterator[Names]:
        yield from super().mistakes(trial)
        if trial.follows(self.accepts(each) or self._beside_best(each) for each in trial.outcomes):
            yield ("not_midpoint",)

    def _beside_best(self, outcome: Outcome) -> bool:
        values, best = sorted(set(outcome.case.values("values"))), self.expected(outcome.case)
        ends = [end for pair in pairwise(values) if sum(pair) / 2 in best for end in pair]
        return any(near(outcome.result, end) for end in ends)


class BuildTree(Contract):
    name = "build_tree"

    def cases(self) -> list[Case]:
        """Every column is on offer, so a solution may drop used columns from the rows instead."""
        return cases.tables()

    def arguments(self, case: Case, function: Function) -> dict[str, Any]:
        return {"X": case.X, "y": case.y, "features": case.features}

    def expected(self, case: Case) -> list[Any]:
        return [case.tree()]

    def accepts(self, outcome: Outcome) -> bool:
        return self.remark(outcome) is None

    def remark(self, outcome: Outcome) -> Text | None:
        if signatures.lost_features(outcome):
            before, after = outcome.case.features, outcome.arguments[2]
            return say("checking.features_changed", before=repr(before), after=repr(after))
        return Rules().fault(outcome.result, outcome.case)

    def mistakes(self, trial: Trial) -> Iterator[Names]:
        if trial.often(signatures.lost_features):
            yield ("shared_features",)
        if trial.often(signatures.past_base_case):
            yield ("no_base_case",)
        elif trial.often(lambda each: isinstance(each.error, RecursionError)):
            yield ("endless",)
        wrong: list[tuple[tuple[str, ...], Rules]]
        wrong = [(("no_pure_case",), Rules(splits_pure=True)), (("whole_table",), Rules(whole_table=True))]
        # A mistaken score has its own idea of when nothing is left to gain.
        wrong += [(names, Rules(score, stops_anywhere=True)) for names, score in WRONG_RANKINGS]
        for names, rules in wrong:
            grown = (not each.error and not rules.fault(each.result, each.case) for each in trial.outcomes)
            if trial.follows(grown) and trial.often(_splits_wrongly):
                yield names


def _splits_wrongly(outcome: Outcome) -> bool:
    """Stopping early, or changing the list of features, is no evidence of how splits are chosen."""
    return Rules(stops_anywhere=True).fault(outcome.result, outcome.case) is not None


class Predict(Contract):
    name = "predict"

    def cases(self) -> list[Case]:
        return cases.with_samples()

    def arguments(self, case: Case, function: Function) -> dict[str, Any]:
        return {"tree": case.tree(), "sample": case.sample}

    def expected(self, case: Case) -> list[Any]:
        end = case.reached()
        return [end if isinstance(end, str) else end["majority"]]

    def accepts(self, outcome: Outcome) -> bool:
        return among(outcome.result, self.expected(outcome.case))

    def mistakes(self, trial: Trial) -> Iterator[Names]:
        if signatures.unseen_value(trial):
            yield ("unseen_value",)


CONTRACTS: dict[str, Contract] = {
    kind.name: kind()
    for kind in (Entropy, InformationGain, ChooseBestFeature, BuildTree, Predict, GainRatio, BestThreshold)
}
