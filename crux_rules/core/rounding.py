"""The Core Game rounds every fraction up."""

__all__ = ["divide_up"]


def divide_up(amount: int, by: int) -> int:
    return -(-amount // by)
