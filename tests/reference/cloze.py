"""Cloze gaps as Moodle reads and grades them."""

import re
from typing import NamedTuple

GAP = re.compile(r"\{(\d+):(NUMERICAL|MULTICHOICE|MULTIRESPONSE):([^}]*)\}")
OPTION = re.compile(r"(=|%(-?[\d.]+)%)?(.+)")


class Gap(NamedTuple):
    weight: int
    type: str
    shares: dict

    @property
    def right(self):
        return {text for text, share in self.shares.items() if share > 0}

    @property
    def width(self):
        return max(len(text.split(":")[0]) for text in self.shares)

    def grade(self, ticked):
        return max(0, sum(self.shares[text] for text in ticked))


def cloze_gaps(text):
    return [Gap(int(weight), kind, _shares(kind, body)) for weight, kind, body in GAP.findall(text)]


def _shares(kind, body):
    options = [OPTION.fullmatch(each).groups() for each in body.split("~")]
    shares = {text: 1 if sign == "=" else float(percent or 0) / 100 for sign, percent, text in options}
    assert len(shares) == len(options), body
    if kind != "MULTIRESPONSE":
        return shares
    right, has_own_shares = sum(share > 0 for share in shares.values()), any(each[1] for each in options)
    return {text: 1 / right if share > 0 else share if has_own_shares else -1 / right for text, share in shares.items()}
