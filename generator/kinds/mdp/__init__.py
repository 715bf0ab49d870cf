"""The kind `mdp`: Markov decision processes."""

from generator.kinds.mdp.problem import MdpProblem

KIND = MdpProblem
