"""The kind `hackenbush`."""

from generator.kinds.hackenbush.problem import HackenbushProblem

KIND = HackenbushProblem
