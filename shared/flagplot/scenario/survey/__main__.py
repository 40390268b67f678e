"""Builds a chart from the outline and the coastline named, and prints as JSON its text or else a list of faults."""

import json
import sys
from pathlib import Path

from flagplot.scenario.faults import ScenarioError
from flagplot.scenario.survey.engraving import build

try:
    print(json.dumps(build(*map(Path, sys.argv[1:]))))
except ScenarioError as error:
    print(json.dumps(error.faults))
