"""The flags of `id3lab tree` that concern pruning."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import cast

from id3core.analysis.validation import Validation
from id3core.errors import InputError
from id3core.locales import quoted
from id3core.tree.options import Options, Pruning


@dataclass(frozen=True)
class PruningFlags:
    """Each is None unless it was given."""

    method: StrEnum | None
    confidence: float | None
    alpha: float | None
    rows: str | None
    share: float | None

    def options(self, options: Options) -> Options:
        """The options with this pruning. A flag that the pruning would ignore is refused."""
        if self.method:
            options = replace(options, pruning=cast(Pruning, self.method.replace("-", "_")))
        validated = ["pre", "reduced-error"]
        for flag, value, methods in (
            ("--confidence", self.confidence, ["error-based"]),
            ("--alpha", self.alpha, ["cost-complexity"]),
            ("--validation-rows", self.rows, validated),
            ("--validation-share", self.share, validated),
        ):
            if value is not None and options.prunes_by.replace("_", "-") not in methods:
                raise InputError("pruning.flag_unused", flag=flag, pruning="|".join(methods))
        if options.prunes_by == "cost_complexity" and self.alpha is None:
            raise InputError("pruning.needs_alpha")
        confidence = options.confidence if self.confidence is None else self.confidence
        return replace(options, confidence=confidence, alpha=self.alpha or 0.0)

    def validation(self, seed: int, sheet_rows: int) -> Validation:
        """The rows to prune by. The flag counts them from 1, as books do."""
        if self.rows is None:
            return Validation(share=Validation.share if self.share is None else self.share, seed=seed)
        if self.share is not None:
            raise InputError("pruning.rows_or_share")
        numbers = re.findall(r"[^\s,，;；、{}]+", self.rows)
        if not (numbers and all(re.fullmatch(r"\d{1,9}", n) and 0 < int(n) <= sheet_rows for n in numbers)):
            raise InputError("pruning.bad_rows", got=quoted(self.rows), most=sheet_rows)
        return Validation(tuple(sorted({int(number) - 1 for number in numbers})), seed=seed)
