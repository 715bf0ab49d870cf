"""Prints how the shipped weights do at several thresholds, on writers that are neither trained on nor held out."""

import argparse
from collections import Counter
from pathlib import Path

from generator.marking.scans import handwriting
from generator.marking.scans.handwriting import ALPHABET, EMPTY, judged, probabilities
from training import sources
from training.patches import some_patches

DIGITS = "0123456789"
ADMITS = (DIGITS, DIGITS + "-+∞", DIGITS + ",", DIGITS + "-/", "ABCDEFGHS", ALPHABET[10:36], "E")


def shares(chances, contents, admitted: str) -> dict[str, float]:
    counts, hits = Counter(), Counter()
    for each, content in zip(chances, contents, strict=True):
        text, is_sure = judged(each, admitted)
        if content == EMPTY:
            found = {"empty flagged": not (is_sure and text == EMPTY)}
        elif content not in ALPHABET:
            found = {content: is_sure} if content != handwriting.OTHER else {}
        elif content in admitted:
            is_wrong = is_sure and text not in (content, EMPTY)
            found = {"agreed": is_sure and text == content, "wrong": is_wrong / max(1, len(admitted) - 1)}
        else:
            found = {"stranger": is_sure and text not in (EMPTY, *handwriting.LOOK_ALIKES.get(content, ""))}
        if content != EMPTY:
            found["taken for empty"] = is_sure and text == EMPTY
        counts.update(found.keys())
        hits.update(found)
    return {name: hits[name] / counts[name] for name in sorted(counts)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("unipen", type=Path)
    parser.add_argument("mnist", type=Path)
    parser.add_argument("--cells", type=int, default=15_000)
    arguments = parser.parse_args()
    patches, contents = some_patches(sources.for_tuning(arguments.unipen, arguments.mnist), arguments.cells, "tuning")
    chances = probabilities(patches / 255)
    for handwriting.SURE, handwriting.SURELY_EMPTY in ((0.8, 0.95), (0.9, 0.98), (0.95, 0.99), (0.98, 0.998)):
        print(f"SURE = {handwriting.SURE}, SURELY_EMPTY = {handwriting.SURELY_EMPTY}")
        for admitted in ADMITS:
            found = shares(chances, contents, admitted)
            print(f"  {admitted[-13:]:13}", *(f"{name} {share:.2%} " for name, share in found.items()))


if __name__ == "__main__":
    main()
