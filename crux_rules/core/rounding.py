"""The Core Game rounds every fraction up."""


def divide_up(amount: int, by: int) -> int:
    return -(-amount // by)
