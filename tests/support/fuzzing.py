"""Fuzzes a parser, and fails if the fuzzing never gets past its error handling."""

from hypothesis import given, settings

from crux_rules import RulesError


def fuzz(parse, texts, least_parsed, examples=100):
    """Turns `check(text, value)` into a test: each text is refused, or its value is checked.

    `parse` refuses a text by raising RulesError, or by returning None.
    """

    def decorate(check):
        def test():
            parsed = set()

            @settings(max_examples=examples)
            @given(texts)
            def attempt(text):
                try:
                    value = parse(text)
                except RulesError:
                    value = None
                if value is not None:
                    check(text, value)
                    parsed.add(text)

            attempt()
            assert len(parsed) >= least_parsed

        return test

    return decorate
