"""The kind `id3`: decision trees."""

from generator.kinds.id3.problem import Id3Problem

KIND = Id3Problem
