"""Writing contracts, and the host's library."""

from fastapi import APIRouter

router = APIRouter()
