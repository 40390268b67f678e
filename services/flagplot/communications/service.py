"""The communications service, as the wirings see it."""

from flagplot.communications.informing import inform
from flagplot.communications.rulings import promulgate
from flagplot.communications.sending import send
from flagplot.engine.v1.communications_pb2 import DESCRIPTOR
from flagplot.runtime.service import Service
from flagplot.runtime.theatres import ruling

SERVICE = Service(
    DESCRIPTOR.services_by_name["CommunicationsService"],
    Send=ruling(send),
    Inform=ruling(inform),
    Promulgate=ruling(promulgate),
)
