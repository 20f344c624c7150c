"""The drills beside the course: waits, furiten and the last hand."""

from tenbou.learn.drill.puzzle import Puzzle


def puzzle_of(kind: str) -> type[Puzzle] | None:
    """Each is imported when it is asked for, since the last hand needs the whole of `game`."""
    if kind == "waits":
        from tenbou.learn.drill.puzzles.waits import WaitsPuzzle

        return WaitsPuzzle
    if kind == "furiten":
        from tenbou.learn.drill.puzzles.furiten import FuritenPuzzle

        return FuritenPuzzle
    if kind == "comeback":
        from tenbou.learn.drill.puzzles.comeback import ComebackPuzzle

        return ComebackPuzzle
    return None
