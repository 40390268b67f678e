"""The calculators, for tools. Their requests and replies have the same names as `flagplot calc`'s JSON."""

import json
from typing import TypeVar

from google.protobuf.json_format import ParseDict
from google.protobuf.message import Message

from flagplot.api.v1 import calculators_pb2 as api
from flagplot.club import limits
from flagplot.club.ports import Club

Reply = TypeVar("Reply", bound=Message)


def score_shoot(club: Club, request: api.ScoreShootRequest) -> api.ScoreShootResponse:
    return _worked(club, "gunfire", request, api.ScoreShootResponse())


def score_signal(club: Club, request: api.ScoreSignalRequest) -> api.ScoreSignalResponse:
    return _worked(club, "signal", request, api.ScoreSignalResponse())


def score_mine_crossing(club: Club, request: api.ScoreMineCrossingRequest) -> api.ScoreMineCrossingResponse:
    return _worked(club, "mines", request, api.ScoreMineCrossingResponse())


def _worked(club: Club, calculator: str, request: Message, reply: Reply) -> Reply:
    facts = {
        field.name: limits.line(value, field.name, field=field.name).lower() if isinstance(value, str) else value
        for field, value in request.ListFields()
    }
    answer = club.calculate(calculator, facts)
    assumed = {key: each if isinstance(each, str) else json.dumps(each) for key, each in answer["assumed"].items()}
    return ParseDict(answer | {"assumed": assumed}, reply)
