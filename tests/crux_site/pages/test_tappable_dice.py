import pytest

from crux_rules.dice import LIMIT_MESSAGE
from crux_site.pages.article import parse
from crux_site.pages.tappable_dice import make_dice_tappable


def buttons(sentence):
    article = parse(f"<p>{sentence}</p>")
    make_dice_tappable(article)
    assert article.get_text() == sentence
    return article.select("button")


@pytest.mark.parametrize(
    "dice",
    [
        *("1D8 + 2", "1D8−1", "1D6+1D4", "2D6×10", "2d6+1", "d20", "D100", "d%", "-1D4", "10+1D6"),
        *("1D6 × 1,000", "4D6 drop lowest", "3D6 drop lowest +6", "(2D6+1) × 10", "4d6kh3"),
    ],
)
@pytest.mark.parametrize("sentence", ["{}", "Roll {}.", "It deals {} damage, 2 at most.", "({})"])
def test_the_whole_expression_is_one_button(sentence, dice):
    (button,) = buttons(sentence.format(dice))
    assert button["data-dice"] == button.get_text() == dice
    assert not button.has_attr("data-refusal")


@pytest.mark.parametrize(
    ("sentence", "dice"),
    [
        ("1D4, 1D6 or 1D8", ["1D4", "1D6", "1D8"]),
        ("Sword - 1D8", ["1D8"]),
        ("1D6—2 of them flee", ["1D6"]),
        ("1D6 + 20% of the crew", ["1D6"]),
        ("1D6 + STR", ["1D6"]),
        ("Ward·Force I2 R1 D4", []),
        ("In 3D, see a1d6, 4d2f and the 2nd 6", []),
    ],
)
def test_the_words_around_are_left_alone(sentence, dice):
    assert [button["data-dice"] for button in buttons(sentence)] == dice


@pytest.mark.parametrize("dice", ["1000D6", "1D6 + 1000D6", "1D99999"])
def test_dice_past_the_limit_state_it(dice):
    (button,) = buttons(f"Roll {dice} now")
    assert (button["data-dice"], button["data-refusal"]) == (dice, LIMIT_MESSAGE)
