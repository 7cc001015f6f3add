"""Links that work on another device."""

import segno
from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from gridwright.web.bodies import Asked
from gridwright.web.settings import LOOPBACK_NAMES, Settings

router = APIRouter()


class Page(Asked):
    path: str = Field(pattern=r"^/[!-~]*$", max_length=300)


class Link(BaseModel):
    """`qr` is an image, as a data URL. A `local` link opens only on the server's own machine."""

    url: str
    qr: str
    local: bool


@router.post("/links")
async def link_to(page: Page, request: Request) -> Link:
    """A page's address, by the home network if the visitor came by loopback."""
    settings: Settings = request.app.state.settings
    site = request.base_url
    if site.hostname in LOOPBACK_NAMES and settings.lan_address:
        site = site.replace(netloc=settings.lan_address + f":{site.port}" * bool(site.port))
    url = f"{site.scheme}://{site.netloc[:300]}{page.path}"
    qr = segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True, border=3)
    return Link(url=url, qr=qr, local=site.hostname in LOOPBACK_NAMES)
