"""The kind `hackenbush`."""

from generator.kinds.shared.boards.games import HackenbushProblem

KIND = HackenbushProblem
