"""The books speak of a line. Over polynomial features, the same words are about a boundary of that degree."""

import re
from dataclasses import replace

from lab.locale import _
from lab.state.scene import TrainingData
from lab.views.sentences import join_sentences
from lab.views.show import Guide, Obstacle, Show, Text


def in_terms_of(data: TrainingData, words: str) -> str:
    """Naming the degree keeps such a claim as "no line separates them" true. Placeholders are left alone."""
    if data.degree == 1:
        return words
    terms = {
        _("straight line|linear classifier|linear rule|line"): _("degree-{degree} boundary"),
        _("lines|Lines"): _("degree-{degree} boundaries"),
        _("linearly separable"): _("separable at degree {degree}"),
    }
    is_sentence = words[:1].isupper()
    for flat, curved in terms.items():
        words = re.sub(rf"(?<![{{a-z])(?:{flat})(?![a-z])", curved.format(degree=data.degree), words)
    return words[0].upper() + words[1:] if is_sentence else words


def show_in_terms_of(data: TrainingData, show: Show) -> Show:
    if data.degree == 1:
        return show

    def said(words: str) -> str:
        return in_terms_of(data, words)

    def text(text: Text) -> Text:
        return replace(text, variants=[*map(said, text.variants)])

    flat = _("The boundary is a hyperplane in the space of {count} features, where w and all distances are measured.")
    guide, verdict, code = show.guide, show.verdict, show.pseudocode
    if guide:
        obstacle = guide.obstacle and Obstacle(said(guide.obstacle.title), guide.obstacle.paragraphs)
        words = said(guide.question), said(guide.introduction), text(guide.headline), said(guide.conclusion)
        guide = Guide(*words, obstacle, guide.starts_blank)
    return replace(
        show,
        guide=guide,
        story=[*map(text, show.story)],
        verdict=verdict and replace(verdict, text=said(verdict.text), offer=said(verdict.offer)),
        pseudocode=code and replace(code, lines=[*map(said, code.lines)]),
        footnote=join_sentences(filter(None, [said(show.footnote), flat.format(count=data.dimension)])),
    )
