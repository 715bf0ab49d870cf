"""What sets one variant of an exercise apart, as exam.json stores it."""

from typing import Annotated

from pydantic import PlainSerializer, PlainValidator

from generator.files.data import Json, Strict
from generator.files.values import json_value, parse_value


class Instance(Strict):
    def to_json(self) -> Json:
        return self.model_dump(mode="json", exclude_unset=True)

    @property
    def identity(self) -> str:
        """Equal for two instances if whoever has solved one has solved the other."""
        return self.model_dump_json()


class Position(Instance):
    """A position in the notation of its game or puzzle."""

    position: str

    @property
    def identity(self) -> str:
        return self.position


StaticValue = Annotated[float, PlainValidator(parse_value), PlainSerializer(json_value, return_type=object)]
