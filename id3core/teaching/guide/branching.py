"""Stage 1: how an attribute's kind and values decide the number of branches."""

from id3core.analysis.gaps import gap_code
from id3core.locales import amount, sentences
from id3core.table.table import Attribute, Numeric
from id3core.teaching.guide.question import Asker, Question, figure_choices
from id3core.tree.options import Options


def values_of(attribute: Attribute) -> int:
    """How many values an attribute has, not counting a missing one."""
    return len(attribute.values) if isinstance(attribute, Numeric) else attribute.missing_code


def branches_of(attribute: Attribute, options: Options) -> int | None:
    """How many branches a split on it has at the root, or None if it has too few values to ask about."""
    if values_of(attribute) < 2:
        return None
    two_ways = isinstance(attribute, Numeric) or options.algorithm == "cart"
    return (2 if two_ways else values_of(attribute)) + _has_gap_branch(attribute, options)


def branching(ask: Asker) -> Question:
    """About the first column of numbers, binned or not, or else the attribute with the most values."""
    table, options = ask.tree.table, ask.tree.options
    usable = [each for each in table.attributes if values_of(each) >= 2]
    if not usable:
        return _no_values(ask)
    numbers = [each for each in usable if _kind(each) != "categorical"]
    attribute = numbers[0] if numbers else max(usable, key=values_of)
    kind, values, answer = _kind(attribute), values_of(attribute), branches_of(attribute, options)
    assert answer
    about = {"attribute": ask.column(attribute.name), "values": values}
    rule = "numeric" if kind == "numeric" else "cart" if options.algorithm == "cart" else kind
    prompt, why = [ask.say(f"data.has_{kind}", **about)], [ask.say(f"data.why_{rule}", **about)]
    slips = [(values, "per_value"), (2, "two")]
    if gap_code(attribute) is not None:
        own = _has_gap_branch(attribute, options)
        prompt.append(ask.say("data.has_gaps"))
        why.append(ask.say("data.gap_branch" if own else "data.no_gap_branch"))
        slips.insert(0, (answer - 1, "gap_branch") if own else (answer + 1, "no_gap_branch"))
    slips += [(len(table.target.values), "per_class"), (len(table), "per_row"), (1, "one")]
    slips.insert(-1, (len(table.attributes), "per_attribute"))
    reasons = [(figure, ask.say(f"data.{key}", **about)) for figure, key in slips]
    return Question(
        sentences([*prompt, ask.say("data.prompt")]),
        figure_choices(answer, sentences(why), reasons, amount),
        attributes=(attribute.name,),
    )


def _no_values(ask: Asker) -> Question:
    slips = [(len(ask.tree.table.attributes), "every_attribute"), (1, "one_value")]
    reasons = [(figure, ask.say(f"data.{key}")) for figure, key in slips]
    return Question(ask.say("data.no_values"), figure_choices(0, ask.say("data.why_none"), reasons, amount))


def _kind(attribute: Attribute) -> str:
    return attribute.kind if attribute.treatment.cuts is None else "binned"


def _has_gap_branch(attribute: Attribute, options: Options) -> bool:
    return gap_code(attribute) is not None and options.algorithm == "id3" and not options.shares_missing
