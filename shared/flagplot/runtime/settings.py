"""What an operator can set. Each field is read from the environment, as `FLAGPLOT_` and its name in capitals."""

import re
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field, SecretStr
from pydantic_core import PydanticCustomError
from pydantic_settings import BaseSettings, SettingsConfigDict


def _like(pattern: str, example: str) -> AfterValidator:
    def check(value: str) -> str:
        if not re.fullmatch(pattern, value):
            raise PydanticCustomError("form", "It should look like {example}", {"example": example})
        return value

    return AfterValidator(check)


Address = Annotated[str, _like(r"\S+:\d{1,5}", "HOST:PORT")]
DatabaseUrl = Annotated[
    str, _like(r"(sqlite|postgresql(\+psycopg)?)://.*|", "postgresql://USER:PASSWORD@HOST/NAME or sqlite:///FILE")
]
BrokerUrl = Annotated[str, _like(r"amqps?://.+|", "amqp://USER:PASSWORD@HOST")]
SmtpUrl = Annotated[
    str,
    _like(
        r"(smtp://|(smtps|smtp\+starttls)://([^@/?#\s]+@)?)([\w-]+(\.[\w-]+)*|\[[\da-f:]+\])(:[1-5]?\d{1,4})?/?|",
        "smtp+starttls://USER:PASSWORD@HOST, smtps://USER:PASSWORD@HOST or, with no password, smtp://HOST:PORT",
    ),
]
Sender = Annotated[str, _like(r"[\w.+-]+@[\w.-]+|[^<>\r\n]*<[\w.+-]+@[\w.-]+>|", "Flagplot <club@example.org>")]
Port = Annotated[int, Field(ge=0, le=65535)]


class Settings(BaseSettings):
    """No secret has a default: an empty one is unset, and a process that needs it refuses to start."""

    model_config = SettingsConfigDict(env_prefix="FLAGPLOT_", env_ignore_empty=True, hide_input_in_errors=True)

    database_url: DatabaseUrl = Field(default="", repr=False)
    broker_url: BrokerUrl = Field(default="", repr=False)
    # Begins the name of every queue, so that several clubs can share a broker.
    queue_prefix: str = Field(default="flagplot", pattern=r"^[\w.-]{1,100}$")
    # What the services show one another.
    secret: SecretStr = SecretStr("")
    # What the club's host shows the public API.
    host_token: SecretStr = SecretStr("")

    # Where this process listens: the pages on `port`, the public API on `grpc_port`, and an internal service on the
    # port of its own address below.
    host: str = "127.0.0.1"
    port: Port = 8000
    grpc_port: Port = 50051
    # PEM files. With both, the pages and the public API are served only by TLS.
    tls_certificate: Path | None = None
    tls_key: Path | None = None
    # Where a deployed process answers `/healthz` and `/metrics`, if anywhere.
    monitor_port: Port | None = None

    eventlog_address: Address = "127.0.0.1:7001"
    weather_address: Address = "127.0.0.1:7002"
    command_address: Address = "127.0.0.1:7003"
    movement_address: Address = "127.0.0.1:7004"
    communications_address: Address = "127.0.0.1:7005"
    logistics_address: Address = "127.0.0.1:7006"
    # The public API, as the pages reach it. That is never by TLS, so with TLS it needs a port of its own.
    club_address: Address = "127.0.0.1:50051"
    # The pages, as `flagplot status` reaches them.
    web_address: Address = "127.0.0.1:8000"
    # The pages, as players reach them.
    public_url: str = "http://127.0.0.1:8000"

    # The club sends mail if both are set.
    smtp_url: SmtpUrl = Field(default="", repr=False)
    mail_from: Sender = ""
    # How many calls one member, or one link, may make of the public API.
    calls_a_minute: int = Field(default=3_000, ge=1)

    # How many tasks one combat worker runs at once.
    worker_processes: int = Field(default=1, ge=1)
    # How many games of forecasts are played at once: by each forecast worker (1), or by an embedded club (its cores).
    forecast_processes: int | None = Field(default=None, ge=1, le=256)
    # How many campaigns one deployed orchestrator adjudicates at once.
    campaigns_at_once: int = Field(default=4, ge=1, le=64)
    # How long an orchestrator waits for a worker's answer before it sends the task again.
    resend_s: float = Field(default=5, gt=0, le=60)
    # How long the campaigns of an orchestrator that has died wait for another.
    lease_s: int = Field(default=10, ge=1, le=3600)

    def address_of(self, service: str) -> str:
        return str(getattr(self, f"{service}_address"))
