"""Fantasy Crux rounds to the nearest whole number, halves up. Python's `round` does not."""


def divide(amount: int, by: int) -> int:
    return (2 * amount + by) // (2 * by)


def half(amount: int) -> int:
    return divide(amount, 2)
