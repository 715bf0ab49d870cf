"""An instructor's formula as TeX that can do nothing but set mathematics."""

import re

from generator.errors import suggestion

COMMANDS = """
alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi pi rho sigma tau upsilon
phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega ell infty emptyset varnothing partial
nabla prime le leq ge geq leqslant geqslant ne neq lt gt approx equiv sim simeq cong propto ll gg prec succ preceq
succeq mid nmid parallel perp in notin ni subset subseteq subsetneq supset supseteq cup cap setminus bigcup bigcap pm
mp times div cdot ast star circ bullet oplus otimes dagger bmod pmod mod sum prod int limits forall exists nexists neg
lnot land lor wedge vee bigwedge bigvee top bot vdash models not therefore to gets mapsto rightarrow leftarrow
leftrightarrow Rightarrow Leftarrow Leftrightarrow longrightarrow Longrightarrow longleftrightarrow Longleftrightarrow
implies iff uparrow downarrow xrightarrow dots ldots cdots vdots ddots quad qquad colon square triangle angle
checkmark backslash log ln lg exp sin cos tan min max arg inf sup lim det gcd Pr operatorname frac dfrac tfrac binom
sqrt overline underline hat widehat bar tilde vec dot ddot overset underset stackrel underbrace overbrace boxed
substack text textbf textit texttt textrm mbox mathrm mathbf mathit mathsf mathtt mathcal mathbb boldsymbol left right
big Big bigl bigr Bigl Bigr lfloor rfloor lceil rceil langle rangle lvert rvert vert Vert lbrace rbrace displaystyle
textstyle hline
Longleftarrow longleftarrow nearrow searrow leadsto nleq ngeq nsubseteq vDash nvdash diamond odot sqcup sqcap
bigstar Box lVert rVert bigg Bigg middle nolimits scriptstyle mathop mathrel mathbin mathfrak emph textsf textnormal
overrightarrow widetilde varrho Upsilon aleph dim deg cot arctan tanh
""".split()  # noqa: SIM905
ENVIRONMENTS = ("cases", "matrix", "pmatrix", "bmatrix", "vmatrix", "array", "aligned")
SYMBOLS = dict(
    re.findall(
        r"(\S) (\w+)",
        "α alpha β beta γ gamma δ delta ε varepsilon θ theta λ lambda μ mu π pi ρ rho σ sigma τ tau φ varphi ω omega "
        "Δ Delta Σ Sigma Ω Omega ∞ infty ≤ le ≥ ge ≠ ne ≈ approx ∈ in ∉ notin ⊂ subset ⊆ subseteq ∪ cup ∩ cap "
        "∅ emptyset × times · cdot ± pm → to ← gets ↔ leftrightarrow ⇒ Rightarrow ⇔ Leftrightarrow ∀ forall ∃ exists "
        "¬ neg ∧ land ∨ lor ∑ sum … dots",
    )
)
PLAIN = {
    # Spanish babel's own \% fails after a thin space.
    "%": r"\text{\char37}",
    r"\%": r"\text{\char37}",
    "#": r"\#",
    "−": "-",
    "\xa0": "~",
    "\n": " ",
    "\t": " ",
    "²": "{}^{2}",
    "³": "{}^{3}",
    r"\lt": "<",
    r"\gt": ">",
}
TOKEN = re.compile(r"(?s)\\(?:begin|end) *\{[^{}]*\}|\\[A-Za-z]+|\\.|\^\^|.")


def safe_tex(formula: str) -> str:
    """ValueError says what is wrong. What only TeX can find, such as a missing argument, is left to it."""
    depth = environments = 0
    for token in (tokens := TOKEN.findall(formula)):
        depth += (token == "{") - (token == "}")
        environments += token.startswith("\\begin") - token.startswith("\\end")
        if token in ("&", "\\\\", "\\hline") and environments < 1 and (token == "&" or "\\substack" not in tokens):
            raise ValueError(f"{token} only works inside an environment, such as aligned or cases")
        if depth < 0:
            raise ValueError("a } has no {")
        if token in ("^^", "$", "\\"):
            raise ValueError(f"{token} cannot stand there")
    if depth:
        raise ValueError("a { has no }")
    return "".join(map(_safe, tokens))


def _safe(token: str) -> str:
    if environment := re.fullmatch(r"\\(?:begin|end) *\{(.*)\}", token, re.DOTALL):
        if environment[1] not in ENVIRONMENTS:
            raise ValueError(
                f"the environment '{environment[1]}' is not allowed; {suggestion(environment[1], ENVIRONMENTS)}"
            )
    elif token[0] == "\\" and token[1:] not in COMMANDS and token[1:] not in tuple(" ,;:!{}|%&#$_\\"):
        raise ValueError(f"{token} is not one of the commands that docs/own-questions.md allows")
    elif token in SYMBOLS:
        return f"\\ensuremath{{\\{SYMBOLS[token]}}}"
    elif not token.isascii() and token not in PLAIN:
        if not "¡" <= token <= "ÿ":
            raise ValueError(f"the character {token} cannot be set in a formula; write its command")
        return f"\\text{{{token}}}"
    return PLAIN.get(token, token)
