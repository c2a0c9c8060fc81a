"""Pruning in words and formulas."""

from collections import Counter
from collections.abc import Iterator, Sequence

from id3core.analysis.summary import summarise
from id3core.analysis.wording import condition, question
from id3core.locales import Text, joined, quoted, rounded, say, sentences
from id3core.table.labels import Labels
from id3core.teaching.formulas import abridged
from id3core.tree.decisions import Decision
from id3core.tree.model import Node, Tree
from id3core.tree.pruning.editing import errors

THIN = 2
"""A leaf with no more rows than this is slight evidence."""
MOST_LISTED = 10


def is_pruned(tree: Tree) -> bool:
    """Whether a pruning was tried on the tree, or a part of it collapsed."""
    return bool(tree.decisions) or tree.options.prunes_by != "none"


def thin_leaves(tree: Tree) -> list[Node]:
    """The leaves that rest on very few rows."""
    return [node for node in tree.nodes if not node.split and sum(node.counts) <= THIN]


def invitation(tree: Tree) -> Text:
    """What there is to say of a tree that has not been pruned."""
    leaves, thin = summarise(tree).leaves, len(thin_leaves(tree))
    key = "lone_leaf" if leaves == 1 else "thin_leaves" if thin else "no_thin_leaves"
    return say(f"pruning.{key}", leaves=leaves, thin=thin, most=THIN)


def report(tree: Tree) -> Text:
    """What pruning and collapsing did to a tree, in a sentence or two."""
    done = Counter("collapse" if each.method == "collapse" else each.action for each in tree.decisions)
    method, parts = tree.options.prunes_by, []
    if done["collapse"]:
        parts.append(say("pruning.report_collapsed", count=done["collapse"]))
    if method != "none":
        key = "report_raised" if done["raise"] else "report_cut" if done["cut"] else "report_nothing"
        name = say(f"pruning.name_{method}")
        parts.append(say(f"pruning.{key}", method=name, cut=done["cut"], raised=done["raise"]))
    before, after = summarise(tree.unpruned or tree).leaves, summarise(tree).leaves
    if before != after:
        parts.append(say("pruning.report_leaves", before=before, after=after))
    return sentences(parts)


def account(tree: Tree, labels: Labels) -> Iterator[Text]:
    """The report, and the reason for each of the first few changes. Nothing if there was no pruning."""
    if not is_pruned(tree):
        return
    held = [say("pruning.report_validation", rows=len(tree.validation))] if tree.validation else []
    yield sentences([report(tree), *held])
    changes = [each for each in tree.decisions if each.action != "keep"]
    for each in changes[:MOST_LISTED]:
        steps = (tree.unpruned or tree).nodes[each.node].steps()
        place = joined(condition(*step, labels) for step in steps) if steps else say("pruning.root")
        yield say("pruning.item", place=place, reason=verdict(tree, each, labels))
    if len(changes) > MOST_LISTED:
        yield say("pruning.more_items", count=len(changes) - MOST_LISTED)


def verdict(tree: Tree, decision: Decision, labels: Labels) -> Text:
    """The one sentence that gives a decision and its reason."""
    method, action = decision.method, decision.action
    key = f"{method}_{action}"
    if method in ("pre", "reduced_error") and not decision.reached:
        key = f"{method}_unreached"
    elif method == "cost_complexity" and not tree.options.alpha:
        key = "cost_complexity_off"
    return say(
        f"pruning.{key}",
        question=question(decision.split, labels),
        leaf=_amount(decision.as_leaf),
        subtree=_amount(decision.as_subtree),
        raised=_amount(sum(decision.raised_parts)),
        reached=_amount(decision.reached),
        worth=_small(_worth(decision)) if decision.leaves else "",
        alpha=_small(tree.options.alpha),
    )


def outcome(tree: Tree, decision: Decision, labels: Labels) -> Text | None:
    """What stands at the node afterwards, if it changed."""
    if decision.action == "keep":
        return None
    if decision.regrown and (split := decision.regrown[0].split):
        return say("pruning.now_raised", question=question(split, labels))
    target = tree.table.target
    answer = quoted(labels.value(target.name, target.values[decision.label]))
    return say("pruning.now_leaf", answer=answer, rows=_amount(sum(decision.counts)))


def arithmetic(tree: Tree, decision: Decision) -> list[tuple[Text, str]]:
    """The figures that were compared: a caption and a formula for each."""
    if decision.method == "error_based":
        lines = _estimates(decision, tree.options.confidence)
    elif decision.method == "cost_complexity":
        lines = _costs(decision, len(tree.table), tree.options.ranks_by == "gini")
    elif decision.method == "collapse":
        rows, most = _amount(sum(decision.counts)), _amount(max(decision.counts))
        lines = {
            "errors_leaf": f"{rows} - {most} = {_amount(decision.as_leaf)}",
            "errors_subtree": _amount(decision.as_subtree),
        }
    else:
        lines = _accuracies(decision, len(tree.validation or ()))
    return [(say(f"pruning.caption_{name}"), formula) for name, formula in lines.items()]


def _estimates(decision: Decision, confidence: float) -> dict[str, str]:
    rows = sum(decision.counts)
    size, wrong, limit = _amount(rows), _amount(errors(decision.counts)), rounded(decision.as_leaf / rows)
    lines = {
        "estimate_leaf": rf"{size} \times U_{{{confidence:g}}}({wrong}, {size}) = {size} \times {limit}"
        rf" \approx {_amount(decision.as_leaf)}",
        "estimate_subtree": _added(decision.parts),
    }
    if decision.raised_parts:
        lines["estimate_raised"] = _added(decision.raised_parts)
    return lines


def _added(parts: Sequence[float]) -> str:
    terms = " + ".join(abridged([_amount(part) for part in parts], r"\cdots"))
    return rf"{terms} \approx {_amount(sum(parts))}"


def _costs(decision: Decision, rows: int, by_gini: bool) -> dict[str, str]:
    size, leaf, subtree = sum(decision.counts), _small(decision.as_leaf), _small(decision.as_subtree)
    share = rf"\tfrac{{{_amount(size)}}}{{{rows}}}"
    impurity = r"\mathrm{Gini}" if by_gini else "H"
    return {
        "cost_leaf": rf"R(t) = {share}\,{impurity}(t) = {share} \times"
        rf" {rounded(decision.as_leaf * rows / size)} \approx {leaf}",
        "cost_subtree": rf"R(T_t) = {subtree},\quad |T_t| = {decision.leaves}",
        "cost_worth": rf"g(t) = \dfrac{{{leaf} - {subtree}}}{{{decision.leaves} - 1}}"
        rf" \approx {_small(_worth(decision))}",
    }


def _accuracies(decision: Decision, rows: int) -> dict[str, str]:
    """The whole tree's accuracy either way: what it gets right elsewhere, plus what it gets right here."""
    is_pre = decision.method == "pre"
    elsewhere = max(0, decision.right_before - (decision.as_leaf if is_pre else decision.as_subtree))
    return {
        name: rf"\dfrac{{{_amount(elsewhere)} + {_amount(here)}}}{{{rows}}}"
        rf" = {rounded(100 * (elsewhere + here) / rows, 1)}\%"
        for name, here in (
            ("right_leaf", decision.as_leaf),
            ("right_split" if is_pre else "right_subtree", decision.as_subtree),
        )
    }


def _worth(decision: Decision) -> float:
    return max(0, decision.as_leaf - decision.as_subtree) / (decision.leaves - 1)


def _amount(rows: float) -> str:
    """A number of rows, which need not be whole."""
    return rounded(rows, 2).removesuffix(".00")


def _small(figure: float) -> str:
    """Four significant digits, without an exponent."""
    return f"{float(f'{figure:.4g}'):.12f}".rstrip("0").removesuffix(".")
