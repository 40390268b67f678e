"""A seat's log sheet on its way out, and its order files on their way in. Neither changes anything."""

from flagplot.api.v1 import files_pb2 as api
from flagplot.club import limits
from flagplot.club.denials import Invalid, blaming
from flagplot.club.game import Sitting
from flagplot.club.log_sheets.formats import FORMATS
from flagplot.club.log_sheets.plotter import Plotter
from flagplot.club.log_sheets.reading import read_file
from flagplot.club.ports import Club
from flagplot.club.views.words import file_stem
from flagplot.rules.names import listed


@blaming("format")
def get_log_sheet(club: Club, sitting: Sitting, request: api.GetLogSheetRequest) -> api.GetLogSheetResponse:
    kind = limits.line(request.format, "the format", field="format").lower() or "csv"
    if kind not in FORMATS:
        raise Invalid(f"A log sheet comes as {listed(list(FORMATS), 'or')}.")
    if sitting.on_the_bridge:
        draft = sitting.desk.bridge_draft.encode()
        return api.GetLogSheetResponse(content=draft, file_name="bridge.txt", media_type=FORMATS["txt"].media_type)
    plotter = _plotter(club, sitting)
    text = sitting.desk.draft or (sitting.shown.window.text if sitting.orders_wanted else "")
    name = file_stem(f"{sitting.seat} turn {plotter.next_turn}")
    return api.GetLogSheetResponse(
        content=FORMATS[kind].write(plotter, text), file_name=f"{name}.{kind}", media_type=FORMATS[kind].media_type
    )


@blaming("content")
def read_order_file(club: Club, sitting: Sitting, request: api.ReadOrderFileRequest) -> api.ReadOrderFileResponse:
    return read_file(_plotter(club, sitting), request.content)


def _plotter(club: Club, sitting: Sitting) -> Plotter:
    return Plotter(sitting.theatre, sitting.shown.picture, sitting.shown.window.window, club.check_orders)
